#version 330 core

// Three fixed lights in view space: wrapped diffuse, ambient, specular and rim.
// face_material.cpp defines the names that choose what a material needs.

centroid in vec3 viewNormal;
centroid in vec3 paint;
flat in vec3 material;
#if defined(TEXTURED) || defined(EMISSION_TEXTURE) || defined(NORMAL_TEXTURE) || defined(SHADE_TEXTURE)
in vec2 uv;
#endif
#if defined(MASKED) || defined(BLENDED)
centroid in float opacity;
#endif
#ifdef NORMAL_TEXTURE
in vec3 viewPlace;
#endif

uniform sampler2D picture;
uniform sampler2D emissionPicture;
uniform sampler2D normalPicture;
uniform sampler2D shadePicture;
uniform float cutoff;
uniform vec3 emission;
uniform float normalScale;
uniform vec3 shade;
uniform vec3 rimColor;
uniform vec4 toon; // the ends of the ramp, and the rim's power and lift

out vec4 fragment;

const vec3 key = normalize(vec3(-0.45, 0.55, 0.72));
const vec3 fill = normalize(vec3(0.75, -0.05, 0.6));
const vec3 back = normalize(vec3(0.8, 0.5, -0.3));
const vec3 halfway = normalize(key + vec3(0.0, 0.0, 1.0));

vec3 surfaceNormal() {
    vec3 n = normalize(viewNormal);
#ifdef NORMAL_TEXTURE
    // The tangents follow from how the texture lies on the screen. Green points to the picture's top, against v.
    vec3 acrossX = cross(dFdy(viewPlace), n);
    vec3 acrossY = cross(n, dFdx(viewPlace));
    float facing = sign(dot(dFdx(viewPlace), acrossX));
    vec3 alongU = acrossX * dFdx(uv.x) + acrossY * dFdy(uv.x);
    vec3 alongV = acrossX * dFdx(uv.y) + acrossY * dFdy(uv.y);
    vec3 bump = texture(normalPicture, uv).xyz * 2.0 - 1.0;
    float size = facing * normalScale * inversesqrt(max(max(dot(alongU, alongU), dot(alongV, alongV)), 1e-30));
    n = normalize(size * (bump.x * alongU - bump.y * alongV) + max(bump.z, 0.01) * n);
#endif
#ifdef DOUBLE_SIDED
    n = gl_FrontFacing ? n : -n;
#endif
    return n;
}

#ifdef TOON
// Its one light is nearer to the front, since a hard edge down the middle of a face would hide the expression.
vec3 lit(vec3 color, vec3 n) {
    vec3 dark = shade;
#ifdef SHADE_TEXTURE
    dark *= texture(shadePicture, uv).rgb;
#endif
    float light = clamp((dot(n, normalize(vec3(-0.3, 0.35, 0.9))) - toon.x) / max(toon.y - toon.x, 0.01), 0.0, 1.0);
    return mix(dark, color, light) + rimColor * pow(clamp(1.0 - n.z + toon.w, 1e-4, 1.0), toon.z);
}
#else
vec3 lit(vec3 color, vec3 n) {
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
#endif

void main() {
    vec3 n = surfaceNormal(); // before any pixel is discarded, since it looks at its neighbours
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
    color = lit(color, n);
#endif
#if defined(EMISSION_TEXTURE)
    color += emission * texture(emissionPicture, uv).rgb;
#elif defined(EMISSIVE)
    color += emission;
#endif
    fragment = vec4(pow(clamp(color, 1e-6, 1.0), vec3(1.0 / 2.2)), 1.0) * alpha;
}
