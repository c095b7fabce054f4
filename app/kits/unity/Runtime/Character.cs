#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using static Durative.Native;

namespace Durative
{
    /// <summary>A loaded file, which never changes.</summary>
    public sealed class Character : IDisposable
    {
        internal readonly CharacterHandle handle;

        internal Character(CharacterHandle handle)
        {
            this.handle = handle;
            Dimensions = Names(handle, durative_dimension_count, durative_dimension_name);
            Impulses = Names(handle, durative_impulse_count, durative_impulse_name);
            States = Names(handle, durative_state_count, durative_state_name);
        }

        public string Name => TextAt(durative_character_name(handle)) ?? "";
        public string Description => TextAt(durative_character_description(handle)) ?? "";
        /// <summary>A line for each doubtful thing in the file.</summary>
        public string Warnings => TextAt(durative_character_warnings(handle)) ?? "";
        /// <summary>The seconds in one game day.</summary>
        public double Day => durative_day_length(handle);
        public IReadOnlyList<string> Dimensions { get; }
        public IReadOnlyList<string> Impulses { get; }
        public IReadOnlyList<string> States { get; }
        public IReadOnlyList<string> Presets => Names(handle, durative_preset_count, durative_preset_name);
        public IReadOnlyList<string> Scripts => Names(handle, durative_script_count, durative_script_name);
        public IReadOnlyList<string> Traits => Names(handle, durative_trait_count, durative_trait_name);

        /// <summary>From a file, with the bases that it extends.</summary>
        public static Character Load(string path) => Load(path, File.ReadAllBytes);

        /// <summary>From your own archive, which gives the bytes for a path, or null.</summary>
        public static Character Load(string path, Func<string, byte[]?> read)
        {
            var reading = new Reading(read);
            GCHandle context = GCHandle.Alloc(reading);
            int status = durative_character_load_with(path, reader, GCHandle.ToIntPtr(context), out var loaded, Error);
            context.Free();
            reading.pinned.ForEach(file => file.Free());
            reading.failure?.Throw();
            Check(status);
            return new Character(loaded);
        }

        /// <summary>Another one, with a trait at a value from -1 to 1.</summary>
        public Character WithTrait(string trait, double value)
        {
            Check(durative_character_with_trait(handle, Find(durative_find_trait, trait), value, out var other, Error));
            return new Character(other);
        }

        /// <summary>Plays a script, by its name or its text, in the exact engine; without one, the first.</summary>
        public Run Run(string? script = null, string? preset = null, double rate = 10, params string[] choose)
        {
            Check(durative_run_create(handle, script, preset, string.Join("\n", choose), rate, out IntPtr run, Error));
            try
            {
                return new Run(run);
            }
            finally
            {
                durative_run_destroy(run);
            }
        }

        public void Dispose() => handle.Dispose();

        internal uint Find(Finder find, string name)
        {
            Check(find(handle, name, out uint number, Error));
            return number;
        }

        sealed class Reading
        {
            public readonly Func<string, byte[]?> read;
            public readonly List<GCHandle> pinned = new();
            public ExceptionDispatchInfo? failure;

            public Reading(Func<string, byte[]?> read) => this.read = read;
        }

        static readonly Reader reader = Read;

        [MonoPInvokeCallback(typeof(Reader))]
        static int Read(IntPtr context, IntPtr path, out IntPtr bytes, out nint size)
        {
            var reading = (Reading)GCHandle.FromIntPtr(context).Target!;
            (bytes, size) = (IntPtr.Zero, 0);
            try
            {
                if (reading.read(TextAt(path) ?? "") is not { } file)
                    return 0;
                reading.pinned.Add(GCHandle.Alloc(file, GCHandleType.Pinned));
                (bytes, size) = (reading.pinned.Last().AddrOfPinnedObject(), file.Length);
                return 1;
            }
            catch (Exception failure) // which must not pass through C
            {
                reading.failure = ExceptionDispatchInfo.Capture(failure);
                return 0;
            }
        }
    }

    /// <summary>The samples of a script that was played.</summary>
    public sealed class Run
    {
        internal Run(IntPtr run)
        {
            double[] Copy(IntPtr address)
            {
                var values = new double[durative_run_sample_count(run)];
                Marshal.Copy(address, values, 0, values.Length);
                return values;
            }

            Time = Copy(durative_run_times(run));
            Levels = Names(run, durative_run_column_count, durative_run_column_name)
                .Select((name, column) => (name, column))
                .ToDictionary(one => one.name, one => Copy(durative_run_levels(run, (uint)one.column)));
        }

        public double[] Time { get; }
        /// <summary>By names such as "fear" or "anger[player]".</summary>
        public IReadOnlyDictionary<string, double[]> Levels { get; }
    }

    /// <summary>Knows which shapes of your own mesh show what, by their names.</summary>
    public sealed class Rig : IDisposable
    {
        internal readonly RigHandle handle;

        public Rig(Character character, IEnumerable<string> shapes) =>
            Check(durative_rig_create(character.handle, string.Join("\n", shapes), out handle, Error));

        /// <summary>False for a shape that you should leave alone.</summary>
        public bool Drives(int shape) => durative_rig_drives(handle, (uint)shape) != 0;

        public void Dispose() => handle.Dispose();
    }
}
