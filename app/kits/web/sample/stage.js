import { VRMLoaderPlugin, VRMUtils } from "@pixiv/three-vrm";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** A VRM goes by its expressions. Each of these gives a function that poses the face. */
function vrmPoser(vrm, instance) {
  VRMUtils.rotateVRM0(vrm);
  const flip = vrm.meta.metaVersion === "0" ? -1 : 1;
  return (seconds) => {
    const { shapes, yaw, pitch, roll } = instance.face("vrm1");
    for (const [name, weight] of Object.entries(shapes)) vrm.expressionManager?.setValue(name, weight);
    vrm.humanoid.getNormalizedBoneNode("head").rotation.set(flip * pitch, yaw, flip * roll);
    vrm.update(Math.min(seconds, 0.1));
  };
}

/** Any other glTF goes by the names of its morph targets. */
function meshPoser(model, instance) {
  const rigged = [];
  model.traverse((mesh) => {
    if (!mesh.morphTargetDictionary) return;
    const names = mesh.morphTargetInfluences.map(() => "");
    for (const [name, place] of Object.entries(mesh.morphTargetDictionary)) names[place] = name;
    rigged.push([mesh, instance.world.character.rig(names)]);
  });
  if (!rigged.some(([, rig]) => rig.shapes.some((_, i) => rig.drives(i))))
    throw new Error("none of its shapes has a known name");
  return () => {
    const [{ yaw, pitch, roll }] = rigged.map(([mesh, rig]) => instance.pose(rig, mesh.morphTargetInfluences));
    model.getObjectByName("Head")?.rotation.set(pitch, yaw, roll);
  };
}

export class Stage {
  #renderer;
  #instance;
  #scene = new THREE.Scene();
  #camera = new THREE.PerspectiveCamera(20, 1, 0.05, 500);
  #orbit;
  #model;
  #pose;

  constructor(canvas, instance) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.#instance = instance;
    this.#orbit = new OrbitControls(this.#camera, canvas);
    const key = new THREE.DirectionalLight(0xffffff, 2);
    key.position.set(1, 1.5, 2);
    this.#scene.add(key, new THREE.HemisphereLight(0xffffff, 0x8088a0, 1.4));
  }

  async show(url) {
    const { scene, userData } = await new GLTFLoader()
      .setMeshoptDecoder(MeshoptDecoder)
      .register((parser) => new VRMLoaderPlugin(parser))
      .loadAsync(url);
    this.#pose = userData.vrm ? vrmPoser(userData.vrm, this.#instance) : meshPoser(scene, this.#instance);
    if (this.#model) VRMUtils.deepDispose(this.#model.removeFromParent());
    this.#scene.add((this.#model = scene));
    scene.traverse((part) => (part.frustumCulled = false));

    // A figure is shown from a little below its head's bone, and a bust almost whole.
    const box = new THREE.Box3().setFromObject(scene, true);
    const bone = userData.vrm?.humanoid.getRawBoneNode("head") ?? scene.getObjectByName("Head");
    const neck = bone?.getWorldPosition(new THREE.Vector3());
    const height = neck ? 1.7 * (box.max.y - neck.y) : 0.78 * (box.max.y - box.min.y);
    this.#orbit.target.copy(neck ?? box.getCenter(new THREE.Vector3())).setY(box.max.y - height / 2);
    this.#camera.position.copy(this.#orbit.target).z += 3.4 * height;
    this.#orbit.update();
  }

  draw(seconds) {
    const { clientWidth, clientHeight, width, height } = this.#renderer.domElement;
    const pixels = [clientWidth, clientHeight].map((side) => Math.round(side * devicePixelRatio));
    if (pixels[0] !== width || pixels[1] !== height) this.#renderer.setSize(...pixels, false);
    this.#camera.aspect = clientWidth / clientHeight;
    this.#camera.updateProjectionMatrix();
    this.#pose(seconds);
    this.#renderer.render(this.#scene, this.#camera);
  }
}
