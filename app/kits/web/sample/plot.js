const colors = ["#c98a00", "#e0483e", "#9063e0", "#1f9d6b", "#3f83e8"];
const span = 30;

/** The last half minute of some levels, from -1 to 1. */
export class Plot {
  #canvas;
  #curves;

  constructor(canvas, legend, dimensions) {
    this.#canvas = canvas;
    this.#curves = dimensions.map((name, i) => {
      const label = legend.appendChild(document.createElement("span"));
      label.style.color = colors[i % colors.length];
      return { name, label, points: [] };
    });
  }

  add(now, levelOf) {
    const width = (this.#canvas.width = this.#canvas.clientWidth * devicePixelRatio);
    const height = (this.#canvas.height = this.#canvas.clientHeight * devicePixelRatio);
    const pen = this.#canvas.getContext("2d");
    pen.fillStyle = "#8884";
    pen.fillRect(0, height / 2, width, 1);
    pen.lineWidth = 2 * devicePixelRatio;
    for (const { name, label, points } of this.#curves) {
      points.push([now, levelOf(name)]);
      while (points[1]?.[0] < now - span) points.shift();
      label.textContent = `${name} ${levelOf(name).toFixed(2)}`;
      pen.strokeStyle = label.style.color;
      pen.beginPath();
      for (const [time, level] of points) pen.lineTo(width * (1 - (now - time) / span), height * (0.5 - 0.46 * level));
      pen.stroke();
    }
  }
}
