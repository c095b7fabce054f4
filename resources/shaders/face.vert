#version 330 core

// The head turns about the top of the neck, and the shoulders rise with the breath.

in vec3 vertexPosition;
in vec3 normal;
in vec3 color;
in vec3 surface; // roughness, emission, skin
in vec4 extra;   // u, v, opacity, share of the head's turn

uniform mat4 projection;
uniform mat4 orbit;
uniform mat4 headTurn;
uniform vec3 pivot;
uniform float breath; // times the head's scale

centroid out vec3 viewNormal;
centroid out vec3 paint;
flat out vec3 material;
out vec2 uv;
centroid out float opacity;

void main() {
    float head = extra.w;
    vec3 turned = mix(vertexPosition, pivot + mat3(headTurn) * (vertexPosition - pivot), head);
    turned.y += breath * mix(0.0012, 0.0005, head);
    viewNormal = mat3(orbit) * mix(normal, mat3(headTurn) * normal, head);
    paint = color;
    material = surface;
    uv = extra.xy;
    opacity = extra.z;
    gl_Position = projection * (orbit * vec4(turned, 1.0));
}
