#version 330 core

// Three fixed lights in view space: wrapped diffuse, ambient, specular and rim.
// The scene defines what a material needs: TEXTURED, UNLIT, DOUBLE_SIDED, MASKED or BLENDED, and TRANSLUCENT.

centroid in vec3 viewNormal;
centroid in vec3 paint;
flat in vec3 material;
in vec2 uv;
centroid in float opacity;

uniform sampler2D picture;
uniform float cutoff;

out vec4 fragment;

const vec3 key = normalize(vec3(-0.45, 0.55, 0.72));
const vec3 fill = normalize(vec3(0.75, -0.05, 0.6));
const vec3 back = normalize(vec3(0.8, 0.5, -0.3));
const vec3 halfway = normalize(key + vec3(0.0, 0.0, 1.0));

vec3 lit(vec3 color) {
    vec3 n = normalize(viewNormal);
#ifdef DOUBLE_SIDED
    n = gl_FrontFacing ? n : -n;
#endif
    float roughness = material.x;
    float skin = material.z;

    vec3 wrap = 0.25 + skin * vec3(0.35, 0.12, 0.05); // red light wraps furthest round skin
    vec3 light = max((dot(n, key) + wrap) / (1.0 + wrap), 0.0) * vec3(0.76, 0.73, 0.68);
    light += max(dot(n, fill), 0.0) * vec3(0.17, 0.18, 0.21);
    light += vec3(0.25, 0.22, 0.21) + n.y * vec3(0.0, 0.03, 0.05);

    float squared = roughness * roughness;
    float specular = pow(max(dot(n, halfway), 1e-4), 2.0 / (squared * squared)) * 0.25 * (1.0 - roughness);
    specular *= step(0.3, roughness) * (1.6 - skin);
    float edge = 1.0 - clamp(n.z, 0.0, 1.0);
    float rim = edge * edge * edge * max(dot(n, back), 0.0) * 0.6;

    // Highlights are tinted, so that cavities stay dark.
    return color * light + (specular + rim) * sqrt(color) + material.y;
}

void main() {
    vec3 color = max(paint, 0.0);
    float alpha = 1.0;
#if defined(MASKED) || defined(BLENDED)
    alpha = opacity;
#endif
#ifdef TEXTURED
    vec4 texel = texture(picture, uv);
    color *= texel.rgb;
    alpha *= texel.a;
#endif

    // What is all but opaque in a blended material is drawn as solid, so that it hides what is behind it.
#if defined(TRANSLUCENT)
    if (alpha >= 0.98) discard;
#else
#if defined(BLENDED)
    if (alpha < 0.98) discard;
#elif defined(MASKED)
    if (alpha < cutoff) discard;
#endif
    alpha = 1.0;
#endif

#ifndef UNLIT
    color = lit(color);
#endif
    fragment = vec4(pow(clamp(color, 1e-6, 1.0), vec3(1.0 / 2.2)), 1.0) * alpha;
}
