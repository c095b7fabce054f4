#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;

namespace Durative
{
    /// <summary>One character with feelings. Send it what happens, and it raises events and moves a face.</summary>
    public sealed class DurativeActor : MonoBehaviour
    {
        /// <summary>Long enough for what was done to be felt.</summary>
        const double ReplyDelay = 0.6;

        [Tooltip("A .der.xml file from Durative's studio")]
        public TextAsset? character;
        [Tooltip("The files that it extends, which are found by their names")]
        public TextAsset[] bases = Array.Empty<TextAsset>();
        [Tooltip("Whom it deals with, where a call names nobody")]
        public string target = "player";
        [Tooltip("Its blend shapes are matched by their names")]
        public SkinnedMeshRenderer? face;
        [Tooltip("Blinks and glances")]
        public bool idleMotion = true;

        [Tooltip("An expression has fired, with its strength")]
        public UnityEvent<string, float> activated = new();
        [Tooltip("Its state towards the target has changed")]
        public UnityEvent<string> stateChanged = new();
        [Tooltip("It answers an impulse or a heard line")]
        public UnityEvent<string> replied = new();

        static Link? link;
        static int servedFrame = -1;
        static readonly List<World> worlds = new();

        Instance? instance;
        Rig? rig;
        float[] weights = Array.Empty<float>();
        string state = "";
        readonly Queue<(string? Impulse, string? Line, string From, double Due)> prompts = new();

        /// <summary>For all else that can be done with it, such as Level, Why, Describe and Save.</summary>
        public Instance Instance => instance ??= Spawn();

        /// <summary>How its head would turn now.</summary>
        public Head Head { get; private set; }

        /// <summary>Lets the studio attach to all actors, until the last of them is destroyed.</summary>
        public static Link StartLink(int port = Link.UsualPort, string? host = null) => link ??= new Link(port, host);

        /// <summary>At full intensity, so that a button can call it.</summary>
        public void Send(string impulse) => Send(impulse, 1);

        public void Send(string impulse, double intensity, string? from = null, string? cause = null)
        {
            Instance.Send(impulse, intensity, from ?? target, cause);
            prompts.Enqueue((impulse, null, from ?? target, Instance.World.Time + ReplyDelay));
        }

        public void Hear(string line) =>
            prompts.Enqueue((Instance.Hear(line, target), line, target, Instance.World.Time + ReplyDelay));

        /// <summary>Lets time pass, such as a night's sleep.</summary>
        public void Advance(double seconds)
        {
            while (prompts.Count > 0 && prompts.Peek().Due <= Instance.World.Time + seconds)
            {
                var heard = prompts.Dequeue();
                double first = Math.Max(0, heard.Due - Instance.World.Time); // it answers by how it felt then
                Step(first);
                seconds = Math.Max(0, seconds - first);
                if (Instance.Reply(heard.Impulse, heard.Line, heard.From) is { } reply)
                {
                    Instance.Say(reply.Text);
                    replied.Invoke(reply.Text);
                }
            }
            Step(seconds);
        }

        void Step(double seconds)
        {
            Instance.World.Advance(seconds);
            foreach (var fired in Instance.World.Activations())
                activated.Invoke(fired.Dimension, fired.Strength);
            string present = Instance.State(target) ?? "";
            if (present != state)
                stateChanged.Invoke(state = present);
        }

        // After an Animator has set its shapes.
        void LateUpdate()
        {
            if (link != null && servedFrame != Time.frameCount)
            {
                servedFrame = Time.frameCount;
                link.Serve(worlds.ToArray());
            }
            Advance(Time.deltaTime);
            if (face == null)
                return;
            if (rig is null)
            {
                weights = new float[face.sharedMesh.blendShapeCount];
                rig = new Rig(Instance.World.Character, weights.Select((_, i) => face.sharedMesh.GetBlendShapeName(i)));
            }
            Head = Instance.Face(rig, weights, idleMotion);
            for (int shape = 0; shape < weights.Length; ++shape)
                if (rig.Drives(shape))
                    face.SetBlendShapeWeight(shape, 100 * weights[shape]);
        }

        void OnDestroy()
        {
            if (instance != null && worlds.Remove(instance.World) && worlds.Count == 0)
            {
                link?.Dispose();
                link = null;
            }
            rig?.Dispose();
            instance?.World.Dispose();
            instance?.World.Character.Dispose();
        }

        Instance Spawn()
        {
            if (character == null)
                throw new InvalidOperationException($"{name} has no character; give it a .der.xml file");
            // An asset's name is that of its file, without the last extension.
            byte[]? Read(string path) => bases.Prepend(character)
                .FirstOrDefault(file => file != null && file.name == Path.GetFileNameWithoutExtension(path))?.bytes;
            var world = new World(Character.Load(character.name + ".xml", Read));
            worlds.Add(world);
            Instance spawned = world.Spawn();
            spawned.SetName(name);
            spawned.SetIdleSeed((uint)GetHashCode());
            return spawned;
        }
    }
}
