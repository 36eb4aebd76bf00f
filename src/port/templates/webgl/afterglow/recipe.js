// A look from Afterglow, compiled: its parameters, and the order of its passes. player/recipe.d.ts
// explains each member, and playback.d.ts each parameter.

export default {{recipe}};
