#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Durative.Native;

namespace Durative
{
    /// <summary>Any number of instances of one character, on one clock. Use it from one thread at a time.</summary>
    public sealed class World : IDisposable
    {
        internal readonly WorldHandle handle;

        /// <summary>The character must not be disposed of before the world.</summary>
        public World(Character character)
        {
            Check(durative_world_create(character.handle, out handle, Error));
            Character = character;
        }

        public Character Character { get; private set; }
        public double Time => durative_world_time(handle);
        public int Count => (int)durative_world_size(handle);

        /// <summary>Unless it is watched, it keeps neither a face nor causes, which makes it much faster.</summary>
        public Instance Spawn(bool watched = true)
        {
            Check(durative_spawn(handle, out ulong id, Error));
            var instance = new Instance(this, id);
            instance.Watch(watched, watched);
            return instance;
        }

        /// <summary>The instance with this id, which stays good through a save of the world.</summary>
        public Instance Find(ulong id) => new(this, id);

        /// <summary>Steps of any size give the same levels.</summary>
        public void Advance(double seconds) => Check(durative_advance(handle, seconds, Error));

        /// <summary>A copy, by slot.</summary>
        public float[] Levels(string dimension)
        {
            uint number = Character.Find(durative_find_dimension, dimension);
            Check(durative_dimension_levels(handle, number, out IntPtr address, out nint count, Error));
            var levels = new float[count];
            if (count > 0)
                Marshal.Copy(address, levels, 0, levels.Length);
            GC.KeepAlive(this);
            return levels;
        }

        /// <summary>What the impulses before the last step fired, and what minds fired during it.</summary>
        public IReadOnlyList<(Instance Instance, string Dimension, float Strength, string? Target)> Activations()
        {
            Check(durative_activations(handle, out IntPtr address, out nint count, Error));
            var all = count == 0
                ? Array.Empty<(Instance, string, float, string?)>()
                : new (Instance, string, float, string?)[count];
            for (int i = 0; i < count; ++i)
            {
                var one = Marshal.PtrToStructure<Activation>(address + i * Marshal.SizeOf<Activation>());
                string? target = TextAt(durative_activation_target(handle, i));
                all[i] = (Find(one.Instance), Character.Dimensions[(int)one.Dimension], one.Strength, target);
            }
            return all;
        }

        public byte[] Save()
        {
            Check(durative_world_save(handle, out IntPtr bytes, out nint size, Error));
            return TakeBytes(bytes, size);
        }

        /// <summary>The save may be of an earlier version of the character.</summary>
        public void Restore(byte[] saved) => Check(durative_world_restore(handle, saved, saved.Length, Error));

        /// <summary>Moves every instance to another version of the character. No level jumps.</summary>
        public void Reload(Character character)
        {
            Check(durative_world_reload(handle, character.handle, Error));
            Character = character;
        }

        public void Dispose() => handle.Dispose();
    }
}
