// The words of GLSL that get a colour.

export const TYPES = /^(void|bool|u?int|float|[biu]?vec[234]|mat[234]|sampler2D)$/;
export const KEYWORDS =
  /^(const|if|else|for|while|do|switch|case|return|break|continue|struct|in|out|inout|uniform|layout|true|false)$/;
