#version 330 core

// Vertices come morphed, and moved by their bones.

in vec3 vertexPosition;
in vec3 normal;
in vec3 color;
in vec3 surface; // roughness, emission, skin
in vec3 extra;   // u, v, opacity

uniform mat4 projection;
uniform mat4 orbit;

centroid out vec3 viewNormal;
centroid out vec3 paint;
flat out vec3 material;
#if defined(TEXTURED) || defined(EMISSION_TEXTURE) || defined(NORMAL_TEXTURE) || defined(SHADE_TEXTURE)
out vec2 uv;
#endif
#if defined(MASKED) || defined(BLENDED)
centroid out float opacity;
#endif
#ifdef NORMAL_TEXTURE
out vec3 viewPlace;
#endif

void main() {
    vec4 place = orbit * vec4(vertexPosition, 1.0);
    viewNormal = mat3(orbit) * normal;
    paint = color;
    material = surface;
#if defined(TEXTURED) || defined(EMISSION_TEXTURE) || defined(NORMAL_TEXTURE) || defined(SHADE_TEXTURE)
    uv = extra.xy;
#endif
#if defined(MASKED) || defined(BLENDED)
    opacity = extra.z;
#endif
#ifdef NORMAL_TEXTURE
    viewPlace = place.xyz;
#endif
    gl_Position = projection * place;
}
