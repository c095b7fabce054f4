#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using static Durative.Native;

namespace Durative
{
    /// <summary>Whose names the shapes of a face go by.</summary>
    public enum Naming { Vrm0, Vrm1, Arkit }

    /// <summary>One living character. A target is whoever did something, or whom a feeling is towards.</summary>
    public sealed class Instance : IEquatable<Instance>
    {
        internal Instance(World world, ulong id) => (World, Id) = (world, id);

        public World World { get; }
        public ulong Id { get; }
        public bool IsAlive => durative_is_alive(Own, Id) != 0;

        /// <summary>Its place in the world's arrays, which it keeps for life.</summary>
        public int Slot => (int)Given(durative_slot(Own, Id, out uint slot, Error), slot);

        public void Remove() => Check(durative_remove(Own, Id, Error));

        /// <summary>For the studio's list of instances.</summary>
        public void SetName(string name) => Check(durative_set_name(Own, Id, name, Error));

        /// <summary>Faces with one seed blink together. It is the instance's slot at first.</summary>
        public void SetIdleSeed(uint seed) => Check(durative_set_idle_seed(Own, Id, seed, Error));

        /// <summary>Says whether it keeps its face and its causes from now on.</summary>
        public void Watch(bool face = true, bool causes = true)
        {
            Check(durative_watch_face(Own, Id, face ? 1 : 0, Error));
            Check(durative_watch_causes(Own, Id, causes ? 1 : 0, Error));
        }

        /// <summary>The intensity is from 0 to 1. It acts at once.</summary>
        public void Send(string impulse, double intensity = 1, string? target = null, string? cause = null) =>
            Check(durative_send_about(Own, Id, Impulse(impulse), intensity, target, cause, Error));

        /// <summary>Its stimuli stay at their peak until it is released.</summary>
        public void Hold(string impulse, double intensity = 1, string? target = null, string? cause = null) =>
            Check(durative_hold(Own, Id, Impulse(impulse), intensity, target, cause, Error));

        public void Release(string impulse, string? target = null) =>
            Check(durative_release(Own, Id, Impulse(impulse), target, Error));

        /// <summary>A line of English becomes at most one impulse, whose name it gives.</summary>
        public string? Hear(string line, string? speaker = null)
        {
            Check(durative_hear(Own, Id, line, speaker, out Hearing heard, IntPtr.Zero, 0, Error));
            return heard.Noticed == 0 ? null : World.Character.Impulses[(int)heard.Impulse];
        }

        /// <summary>It glides there in so many seconds. Without a target, it is set towards everyone known.</summary>
        public void SetLevel(string dimension, double level, string? target = null, double over = 0) =>
            Check(durative_set_level_towards(Own, Id, Dimension(dimension), target, level, over, Error));

        public void SetRest(string dimension, double rest) =>
            Check(durative_set_rest(Own, Id, Dimension(dimension), rest, Error));

        public void ApplyPreset(string preset) =>
            Check(durative_apply_preset(Own, Id, Find(durative_find_preset, preset), Error));

        /// <summary>Without a target, a directed dimension is read towards whoever it last dealt with.</summary>
        public float Level(string dimension, string? target = null) => target is null
            ? Given(durative_level(Own, Id, Dimension(dimension), out float level, Error), level)
            : Given(durative_level_towards(Own, Id, Dimension(dimension), target, out level, Error), level);

        /// <summary>How it is, in a word.</summary>
        public string? State(string? target = null)
        {
            Check(durative_state(Own, Id, target, out uint state, Error));
            return state == None ? null : World.Character.States[(int)state];
        }

        /// <summary>What each cause adds to a level's rest, with the greatest first. "" is the unknown.</summary>
        public IReadOnlyList<(string Cause, double Worth)> Why(string dimension, string? target = null)
        {
            const int causeBytes = 256;
            Check(durative_why(Own, Id, dimension, target, out _, null, 0, out nint count, Error));
            var causes = new byte[count * causeBytes];
            Check(durative_why(Own, Id, dimension, target, out _, causes, count, out _, Error));
            return Enumerable.Range(0, (int)count)
                .Select(i => (TextIn(causes, i * causeBytes + 8), BitConverter.ToDouble(causes, i * causeBytes)))
                .ToArray();
        }

        /// <summary>One line for a language model's prompt: its state, its strongest feelings, and why.</summary>
        public string Describe(string? listener = null) =>
            TakeText(Given(durative_describe(Own, Id, listener, out IntPtr text, Error), text));

        /// <summary>What it says to an impulse or a line. Ask half a second after it, once it is felt.</summary>
        public (string Text, string? Id)? Reply(string? impulse = null, string? line = null, string? target = null)
        {
            uint number = impulse is null ? None : Impulse(impulse);
            Check(durative_reply(Own, Id, number, line, target, out Line said, Error));
            return TextAt(said.Text) is { } text ? (text, TextAt(said.Id)) : null;
        }

        /// <summary>Moves its lips, for the length of your recording or at an ordinary pace. Gives that time.</summary>
        public double Say(string line, double seconds = 0) =>
            Given(durative_say(Own, Id, line, seconds, out double length, Error), length);

        public static IReadOnlyList<string> ShapeNames(Naming naming) =>
            Names((uint)naming, durative_shape_count, durative_shape_name);

        /// <summary>Fills in weights from 0 to 1, in the order of <see cref="ShapeNames"/>.</summary>
        public Head Face(Naming naming, float[] weights, bool idle = true) => Given(
            durative_face_shapes(Own, Id, (uint)naming, idle ? 1 : 0, weights, weights.Length, out Head head, Error),
            head);

        /// <summary>The same, for the shapes of your own mesh.</summary>
        public Head Face(Rig rig, float[] weights, bool idle = true) => Given(
            durative_rig_shapes(Own, Id, rig.handle, idle ? 1 : 0, weights, weights.Length, out Head head, Error),
            head);

        // News for a mind. `by` is who is thanked or blamed.

        public void SetGoalLikelihood(string goal, double likelihood, string? by = null) =>
            Check(durative_set_goal_likelihood(Own, Id, Find(durative_find_goal, goal), likelihood, by, Error));

        public void SetGoalOutcome(string goal, bool succeeded, string? by = null) =>
            Check(durative_set_goal_outcome(Own, Id, Find(durative_find_goal, goal), succeeded ? 1 : 0, by, Error));

        public void SetStepProbability(string step, double probability, string? by = null) =>
            Check(durative_set_step_probability(Own, Id, Find(durative_find_step, step), probability, by, Error));

        public void SetStepOutcome(string step, bool succeeded, string? by = null) =>
            Check(durative_set_step_outcome(Own, Id, Find(durative_find_step, step), succeeded ? 1 : 0, by, Error));

        public void SetFact(string fact, bool holds, string? by = null) =>
            Check(durative_set_fact(Own, Id, Find(durative_find_fact, fact), holds ? 1 : 0, by, Error));

        public void SetPresent(params string[] objects) =>
            Check(durative_set_present(Own, Id, string.Join(", ", objects), Error));

        /// <summary>All that it remembers of someone or something, or without one everything.</summary>
        public void Forget(string? subject = null) => Check(durative_forget(Own, Id, subject, Error));

        public double GroupLevel(string group, string? target = null) =>
            Given(durative_group_level(Own, Id, Find(durative_find_group, group), target, out double sum, Error), sum);

        public string? Stance(string? towards = null) =>
            TextAt(Given(durative_stance(Own, Id, towards, out IntPtr stance, Error), stance));

        public byte[] Save()
        {
            Check(durative_instance_save(Own, Id, out IntPtr bytes, out nint size, Error));
            return TakeBytes(bytes, size);
        }

        /// <summary>The save may be from another world, and of an earlier version of the character.</summary>
        public void Restore(byte[] saved) => Check(durative_instance_restore(Own, Id, saved, saved.Length, Error));

        /// <summary>From now on it keeps all that it is told, in place of any earlier take.</summary>
        public void StartTake()
        {
            Check(durative_watch_events(Own, Id, 0, Error));
            Check(durative_watch_events(Own, Id, 1, Error));
        }

        /// <summary>The text of a script, which the studio plays.</summary>
        public string Take() => TakeText(Given(durative_take(Own, Id, out IntPtr text, Error), text));

        public bool Equals(Instance? other) => World == other?.World && Id == other.Id;
        public override bool Equals(object? other) => Equals(other as Instance);
        public override int GetHashCode() => Id.GetHashCode();
        public static bool operator ==(Instance? one, Instance? other) => Equals(one, other);
        public static bool operator !=(Instance? one, Instance? other) => !Equals(one, other);

        WorldHandle Own => World.handle;
        uint Find(Finder find, string name) => World.Character.Find(find, name);
        uint Impulse(string name) => Find(durative_find_impulse, name);
        uint Dimension(string name) => Find(durative_find_dimension, name);

        static Value Given<Value>(int status, Value value)
        {
            Check(status);
            return value;
        }
    }
}
