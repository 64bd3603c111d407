#version 330 core

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 color;
layout(location = 4) in int bone;

uniform sampler2D bones; // Four texels to a bone: the rows of its matrix, then `traits`. Uniforms would hold too few.
uniform mat4 worldToClip;
uniform vec4 eye; // A direction, with w = 0, when the view is orthographic.
uniform bool lit;
uniform vec2 uvScale;

centroid out vec2 texel;
out vec3 tint;
out float light;
flat out int culled;

void main() {
    int perRow = textureSize(bones, 0).x / 4;
    ivec2 at = ivec2(bone % perRow * 4, bone / perRow);
    mat3x4 rows = mat3x4(texelFetch(bones, at, 0), texelFetch(bones, at + ivec2(1, 0), 0),
                         texelFetch(bones, at + ivec2(2, 0), 0));
    vec4 traits = texelFetch(bones, at + ivec2(3, 0), 0); // The UV shift; one-sided; glowing.
    vec3 world = vec4(position, 1.0) * rows;
    vec3 facing = vec4(normal, 0.0) * rows;
    facing /= max(length(facing), 1e-20);
    float towardsEye = dot(facing, normalize(eye.xyz - world * eye.w));

    gl_Position = worldToClip * vec4(world, 1.0);
    culled = int(traits.z > 0.0 && towardsEye < 0.0);
    if (towardsEye < 0.0) {
        // The two sides of a flat sheet coincide. The one that faces away must lose.
        gl_Position.z += 1e-5 * gl_Position.w;
        facing = -facing;
    }

    // Each axis has its own brightness, as in the games, and a little light comes from the viewer.
    float byAxis = dot(facing * facing, vec3(0.74, facing.y > 0.0 ? 1.0 : 0.55, 0.88));
    light = lit && traits.w == 0.0 ? byAxis * (0.9 + 0.14 * abs(towardsEye)) : 1.0;
    texel = (uv + traits.xy) * uvScale;
    tint = color.rgb;
}
