#version 330 core

centroid in vec2 texel;
in vec3 tint;
in float light;
flat in int culled;

uniform sampler2D picture;
uniform bool textured;
uniform bool tinted;
uniform bool cutout;
uniform float faintest; // Texels with less alpha are not drawn.
uniform float opacity;
uniform vec4 dye;

out vec4 fragment;

const vec4 clay = vec4(0.8, 0.78, 0.75, 1.0);

void main() {
    vec4 surface = textured ? texture(picture, texel) : clay;
    if (culled != 0 || surface.a < faintest)
        discard;
    fragment = vec4(surface.rgb * (tinted ? tint : vec3(1.0)) * dye.rgb * light, (cutout ? 1.0 : surface.a * dye.a) * opacity);
}
