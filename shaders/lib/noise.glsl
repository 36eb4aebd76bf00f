// Noise as an integer hash, so that every GPU and every frame rate gives the same picture.

// Scatters the bits of a number (the constants are Chris Wellons's "lowbias32").
uint scramble(uint x) {
    x = (x ^ (x >> 16u)) * 0x7feb352du;
    x = (x ^ (x >> 15u)) * 0x846ca68bu;
    return x ^ (x >> 16u);
}

// Uniform in [0, 1): a fixed value for each cell and salt.
float hash(ivec2 cell, int salt) {
    uint key = uint(cell.x) + uint(cell.y) * 65537u;
    return float(scramble(key ^ scramble(uint(salt))) >> 8u) / 16777216.0;
}

// Uniform in [0, 1): new for each cell, each seed and each 1/60 s.
float white_noise(ivec2 cell) {
    return hash(cell, int(scramble(uint(seed)) >> 2u) + tick);
}
