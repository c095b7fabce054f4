#version 330 core

// For a mesh whose triangles are a few pixels large. Lighting its vertices looks the same, at a fraction of the work.

in vec3 vertexPosition;
in vec3 normal;
in vec3 color;
in vec3 surface;

uniform mat4 projection;
uniform mat4 orbit;

out vec3 shown;

void main() {
    shown = forScreen(lit(max(color, 0.0), normalize(mat3(orbit) * normal), surface));
    gl_Position = projection * (orbit * vec4(vertexPosition, 1.0));
}
