// What the component uses of Unity, which cannot be run here.
using System;

namespace UnityEngine
{
    public class Object { public string name; }
    public class MonoBehaviour : Object { }
    public class TextAsset : Object { public byte[] bytes; }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public static class Time
    {
        public static float deltaTime => 0.25f;
        public static int frameCount => 0;
    }

    public class Mesh
    {
        public string[] shapes;
        public int blendShapeCount => shapes.Length;
        public string GetBlendShapeName(int shape) => shapes[shape];
    }

    public class SkinnedMeshRenderer : Object
    {
        public Mesh sharedMesh;
        public float[] weights;
        public void SetBlendShapeWeight(int shape, float weight) => weights[shape] = weight;
    }
}

namespace UnityEngine.Events
{
    public class UnityEvent<A>
    {
        public event Action<A> Listeners;
        public void Invoke(A a) => Listeners?.Invoke(a);
    }

    public class UnityEvent<A, B>
    {
        public event Action<A, B> Listeners;
        public void Invoke(A a, B b) => Listeners?.Invoke(a, b);
    }
}
