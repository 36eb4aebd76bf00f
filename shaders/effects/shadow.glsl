// @title    Drop shadow
// @summary  A sprite's own shape behind it, moved and darkened.
// @also     silhouette, offset, afterimage
// @category tone
// @about    A game draws the sprite twice: first in one flat colour and a little to the side, then as
//           it is. So the shadow shows only where the picture is clear, and needs room in the frame.
//           A picture on a solid background needs Colour key first.
//
// @param x int 2 -32..32
//        How many cells to the right it falls.
// @param y int 2 -32..32
//        How many cells down it falls.
// @param color color 000000
//        The shadow's colour.
// @param opacity number 0.5 0..1
//        How much it hides of what lies behind. A GIF holds only a solid shadow.
//
// @reach x y
// @stage sample drop

vec4 drop(ivec2 cell) {
    ivec2 from = cell - ivec2(x, y);
    // `fetch` repeats the edges, but there is nothing beyond them to cast a shadow.
    bool inside = min(from.x, from.y) >= 0 && from.x < input_size.x && from.y < input_size.y;
    float cover = inside ? opacity * fetch(from).a : 0.0;
    vec4 own = fetch(cell);
    vec4 both = weigh(own) + (1.0 - own.a) * weigh(vec4(color, cover));
    return vec4(unweigh(both), both.a);
}
