#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Durative
{
    // The functions of durative.h, under their own names.
    internal static partial class Native
    {
        const string Library = "durative";

        [DllImport(Library)]
        internal static extern int durative_character_load_with([MarshalAs(UnmanagedType.LPUTF8Str)] string? path,
            Reader read, IntPtr context, out CharacterHandle character, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_link_create([MarshalAs(UnmanagedType.LPUTF8Str)] string? host, uint port,
            out LinkHandle link, byte[] error);
        [DllImport(Library)]
        internal static extern void durative_link_destroy(IntPtr link);
        [DllImport(Library)]
        internal static extern uint durative_link_port(LinkHandle link);
        [DllImport(Library)]
        internal static extern int durative_link_serve(LinkHandle link, IntPtr[] worlds, nint count, byte[] error);
        [DllImport(Library)]
        internal static extern CharacterHandle durative_take_edit(WorldHandle world);
        [DllImport(Library)]
        internal static extern int durative_set_idle_seed(WorldHandle world, ulong instance, uint seed, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_set_name(WorldHandle world, ulong instance,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, byte[] error);
        [DllImport(Library)]
        internal static extern void durative_character_destroy(IntPtr character);
        [DllImport(Library)]
        internal static extern IntPtr durative_character_name(CharacterHandle character);
        [DllImport(Library)]
        internal static extern IntPtr durative_character_description(CharacterHandle character);
        [DllImport(Library)]
        internal static extern IntPtr durative_character_warnings(CharacterHandle character);
        [DllImport(Library)]
        internal static extern double durative_day_length(CharacterHandle character);
        [DllImport(Library)]
        internal static extern uint durative_dimension_count(CharacterHandle character);
        [DllImport(Library)]
        internal static extern IntPtr durative_dimension_name(CharacterHandle character, uint dimension);
        [DllImport(Library)]
        internal static extern uint durative_impulse_count(CharacterHandle character);
        [DllImport(Library)]
        internal static extern IntPtr durative_impulse_name(CharacterHandle character, uint impulse);
        [DllImport(Library)]
        internal static extern uint durative_preset_count(CharacterHandle character);
        [DllImport(Library)]
        internal static extern IntPtr durative_preset_name(CharacterHandle character, uint preset);
        [DllImport(Library)]
        internal static extern uint durative_state_count(CharacterHandle character);
        [DllImport(Library)]
        internal static extern IntPtr durative_state_name(CharacterHandle character, uint state);
        [DllImport(Library)]
        internal static extern uint durative_trait_count(CharacterHandle character);
        [DllImport(Library)]
        internal static extern IntPtr durative_trait_name(CharacterHandle character, uint trait);
        [DllImport(Library)]
        internal static extern uint durative_script_count(CharacterHandle character);
        [DllImport(Library)]
        internal static extern IntPtr durative_script_name(CharacterHandle character, uint script);
        [DllImport(Library)]
        internal static extern int durative_find_dimension(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, out uint dimension, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_find_impulse(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, out uint impulse, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_find_preset(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, out uint preset, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_find_trait(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, out uint trait, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_find_goal(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, out uint goal, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_find_step(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, out uint step, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_find_fact(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, out uint fact, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_find_group(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, out uint group, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_character_with_trait(CharacterHandle character, uint trait, double value,
            out CharacterHandle changed, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_world_create(CharacterHandle character, out WorldHandle world,
            byte[] error);
        [DllImport(Library)]
        internal static extern void durative_world_destroy(IntPtr world);
        [DllImport(Library)]
        internal static extern double durative_world_time(WorldHandle world);
        [DllImport(Library)]
        internal static extern uint durative_world_size(WorldHandle world);
        [DllImport(Library)]
        internal static extern int durative_world_reload(WorldHandle world, CharacterHandle character, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_advance(WorldHandle world, double seconds, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_spawn(WorldHandle world, out ulong instance, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_remove(WorldHandle world, ulong instance, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_is_alive(WorldHandle world, ulong instance);
        [DllImport(Library)]
        internal static extern int durative_slot(WorldHandle world, ulong instance, out uint slot, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_activations(WorldHandle world, out IntPtr activations, out nint count,
            byte[] error);
        [DllImport(Library)]
        internal static extern IntPtr durative_activation_target(WorldHandle world, nint activation);
        [DllImport(Library)]
        internal static extern int durative_dimension_levels(WorldHandle world, uint dimension, out IntPtr levels,
            out nint count, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_world_save(WorldHandle world, out IntPtr bytes, out nint size,
            byte[] error);
        [DllImport(Library)]
        internal static extern int durative_world_restore(WorldHandle world, byte[] bytes, nint size, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_send_about(WorldHandle world, ulong instance, uint impulse,
            double intensity, [MarshalAs(UnmanagedType.LPUTF8Str)] string? target,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? cause, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_hold(WorldHandle world, ulong instance, uint impulse, double intensity,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? target, [MarshalAs(UnmanagedType.LPUTF8Str)] string? cause,
            byte[] error);
        [DllImport(Library)]
        internal static extern int durative_release(WorldHandle world, ulong instance, uint impulse,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? target, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_hear(WorldHandle world, ulong instance,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? line, [MarshalAs(UnmanagedType.LPUTF8Str)] string? speaker,
            out Hearing hearing, IntPtr words, nint capacity, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_set_level_towards(WorldHandle world, ulong instance, uint dimension,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? target, double level, double over, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_set_rest(WorldHandle world, ulong instance, uint dimension, double rest,
            byte[] error);
        [DllImport(Library)]
        internal static extern int durative_apply_preset(WorldHandle world, ulong instance, uint preset, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_level(WorldHandle world, ulong instance, uint dimension, out float level,
            byte[] error);
        [DllImport(Library)]
        internal static extern int durative_level_towards(WorldHandle world, ulong instance, uint dimension,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? target, out float level, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_state(WorldHandle world, ulong instance,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? target, out uint state, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_reply(WorldHandle world, ulong instance, uint impulse,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? line, [MarshalAs(UnmanagedType.LPUTF8Str)] string? target,
            out Line reply, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_why(WorldHandle world, ulong instance,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? name, [MarshalAs(UnmanagedType.LPUTF8Str)] string? target,
            out double rest, [Out] byte[]? causes, nint capacity, out nint count, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_describe(WorldHandle world, ulong instance,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? listener, out IntPtr text, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_watch_face(WorldHandle world, ulong instance, int watch, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_watch_causes(WorldHandle world, ulong instance, int watch, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_watch_events(WorldHandle world, ulong instance, int watch, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_take(WorldHandle world, ulong instance, out IntPtr text, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_say(WorldHandle world, ulong instance,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? line, double seconds, out double length, byte[] error);
        [DllImport(Library)]
        internal static extern uint durative_shape_count(uint naming);
        [DllImport(Library)]
        internal static extern IntPtr durative_shape_name(uint naming, uint shape);
        [DllImport(Library)]
        internal static extern int durative_face_shapes(WorldHandle world, ulong instance, uint naming, int idle,
            [Out] float[] weights, nint count, out Head head, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_rig_create(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? shapes, out RigHandle rig, byte[] error);
        [DllImport(Library)]
        internal static extern void durative_rig_destroy(IntPtr rig);
        [DllImport(Library)]
        internal static extern int durative_rig_drives(RigHandle rig, uint shape);
        [DllImport(Library)]
        internal static extern int durative_rig_shapes(WorldHandle world, ulong instance, RigHandle rig, int idle,
            [Out] float[] weights, nint count, out Head head, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_set_goal_likelihood(WorldHandle world, ulong instance, uint goal,
            double likelihood, [MarshalAs(UnmanagedType.LPUTF8Str)] string? by, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_set_goal_outcome(WorldHandle world, ulong instance, uint goal,
            int succeeded, [MarshalAs(UnmanagedType.LPUTF8Str)] string? by, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_set_step_probability(WorldHandle world, ulong instance, uint step,
            double probability, [MarshalAs(UnmanagedType.LPUTF8Str)] string? by, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_set_step_outcome(WorldHandle world, ulong instance, uint step,
            int succeeded, [MarshalAs(UnmanagedType.LPUTF8Str)] string? by, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_set_fact(WorldHandle world, ulong instance, uint fact, int holds,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? by, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_set_present(WorldHandle world, ulong instance,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? objects, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_forget(WorldHandle world, ulong instance,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? subject, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_group_level(WorldHandle world, ulong instance, uint group,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? target, out double level, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_stance(WorldHandle world, ulong instance,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? subject, out IntPtr stance, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_instance_save(WorldHandle world, ulong instance, out IntPtr bytes,
            out nint size, byte[] error);
        [DllImport(Library)]
        internal static extern int durative_instance_restore(WorldHandle world, ulong instance, byte[] bytes, nint size,
            byte[] error);
        [DllImport(Library)]
        internal static extern void durative_free(IntPtr bytes);
        [DllImport(Library)]
        internal static extern int durative_run_create(CharacterHandle character,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? script, [MarshalAs(UnmanagedType.LPUTF8Str)] string? preset,
            [MarshalAs(UnmanagedType.LPUTF8Str)] string? options, double rate, out IntPtr run, byte[] error);
        [DllImport(Library)]
        internal static extern void durative_run_destroy(IntPtr run);
        [DllImport(Library)]
        internal static extern nint durative_run_sample_count(IntPtr run);
        [DllImport(Library)]
        internal static extern IntPtr durative_run_times(IntPtr run);
        [DllImport(Library)]
        internal static extern uint durative_run_column_count(IntPtr run);
        [DllImport(Library)]
        internal static extern IntPtr durative_run_column_name(IntPtr run, uint column);
        [DllImport(Library)]
        internal static extern IntPtr durative_run_levels(IntPtr run, uint column);
    }
}
