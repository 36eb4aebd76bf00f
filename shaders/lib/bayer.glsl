// Bayer's pattern: the bits of a cell's two coordinates, interleaved and reversed.

// A cell's threshold, between 0 and 1, in the pattern whose side is 2 to the power of `order`.
float bayer(ivec2 cell, int order) {
    int rank = 0;
    for (int i = 0; i < order; i++) {
        ivec2 bits = (cell >> i) & 1;
        rank = 4 * rank + 2 * (bits.x ^ bits.y) + bits.y;  // 0 2 over 3 1
    }
    return (float(rank) + 0.5) / float(1 << (2 * order));
}
