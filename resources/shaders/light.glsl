// Three fixed lights in view space: wrapped diffuse, ambient, specular and rim. Both shaders begin with this.

const vec3 key = normalize(vec3(-0.45, 0.55, 0.72));
const vec3 fill = normalize(vec3(0.75, -0.05, 0.6));
const vec3 back = normalize(vec3(0.8, 0.5, -0.3));
const vec3 halfway = normalize(key + vec3(0.0, 0.0, 1.0));

// `material` is roughness, emission and skin.
vec3 lit(vec3 color, vec3 n, vec3 material) {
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

vec3 forScreen(vec3 color) {
    return pow(clamp(color, 1e-6, 1.0), vec3(1.0 / 2.2));
}
