#version 330 core

// Lengths are metres. The head turns about the top of the neck, and the shoulders rise with the breath.

in vec3 vertexPosition;
in vec3 normal;
in vec3 color;
in vec3 surface; // roughness, emission, skin

uniform mat4 projection;
uniform mat4 headTurn;
uniform float breath;

centroid out vec3 viewNormal;
centroid out vec3 paint;
flat out vec3 material;

const vec3 pivot = vec3(0.0, -0.07, -0.01);

void main() {
    // The chin hangs as low as the collar, so what is forward counts as head too.
    float head = smoothstep(-0.125, -0.085, vertexPosition.y + 0.5 * max(vertexPosition.z - 0.04, 0.0));
    vec3 turned = mix(vertexPosition, pivot + mat3(headTurn) * (vertexPosition - pivot), head);
    turned.y += breath * mix(0.0012, 0.0005, head);
    viewNormal = mix(normal, mat3(headTurn) * normal, head);
    paint = color;
    material = surface;
    gl_Position = projection * vec4(turned, 1.0);
}
