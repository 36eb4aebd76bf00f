// What the scenes' vertex shaders read. src/scene/model.hpp describes the attributes.

layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec4 a_color;
layout(location = 3) in vec2 a_uv;
layout(location = 4) in vec3 a_sway;

uniform mat4 u_model;   // from the mesh to the world
uniform mat4 u_camera;  // from the world to the picture
uniform vec3 u_eye;
