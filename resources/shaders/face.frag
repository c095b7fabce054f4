#version 330 core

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
vec3 inTwoTones(vec3 color, vec3 n) {
    vec3 dark = shade;
#ifdef SHADE_TEXTURE
    dark *= texture(shadePicture, uv).rgb;
#endif
    float light = clamp((dot(n, normalize(vec3(-0.3, 0.35, 0.9))) - toon.x) / max(toon.y - toon.x, 0.01), 0.0, 1.0);
    return mix(dark, color, light) + rimColor * pow(clamp(1.0 - n.z + toon.w, 1e-4, 1.0), toon.z);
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

#if defined(TOON)
    color = inTwoTones(color, n);
#elif !defined(UNLIT)
    color = lit(color, n, material);
#endif
#if defined(EMISSION_TEXTURE)
    color += emission * texture(emissionPicture, uv).rgb;
#elif defined(EMISSIVE)
    color += emission;
#endif
    fragment = vec4(forScreen(color), 1.0) * alpha;
}
