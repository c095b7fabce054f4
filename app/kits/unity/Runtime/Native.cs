#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Durative
{
    /// <summary>Durative refused something. The message names the cause.</summary>
    public sealed class DurativeException : Exception
    {
        internal DurativeException(string message) : base(message) { }
    }

    /// <summary>In radians: towards its own left, downwards, and towards its own right shoulder.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Head
    {
        public readonly float Yaw;
        public readonly float Pitch;
        public readonly float Roll;
    }

    internal static partial class Native
    {
        internal const uint None = uint.MaxValue;

        [ThreadStatic] static byte[]? error;

        /// <summary>The last argument of a call that can fail.</summary>
        internal static byte[] Error => error ??= new byte[1024];

        internal static void Check(int status)
        {
            if (status != 0)
                throw new DurativeException(TextIn(Error, 4));
        }

        internal static string TextIn(byte[] bytes, int start) =>
            Encoding.UTF8.GetString(bytes, start, Array.IndexOf(bytes, (byte)0, start) - start);

        /// <summary>Null for none, and for an empty one.</summary>
        internal static string? TextAt(IntPtr address) =>
            Marshal.PtrToStringUTF8(address) is { Length: > 0 } text ? text : null;

        internal static string TakeText(IntPtr address)
        {
            string text = TextAt(address) ?? "";
            durative_free(address);
            return text;
        }

        internal static byte[] TakeBytes(IntPtr address, nint size)
        {
            var bytes = new byte[size];
            Marshal.Copy(address, bytes, 0, bytes.Length);
            durative_free(address);
            return bytes;
        }

        internal static string[] Names<Owner>(Owner owner, Func<Owner, uint> count, Func<Owner, uint, IntPtr> name)
        {
            var names = new string[count(owner)];
            for (uint i = 0; i < names.Length; ++i)
                names[i] = TextAt(name(owner, i)) ?? "";
            return names;
        }

        internal delegate int Finder(CharacterHandle character, string name, out uint number, byte[] error);

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        internal delegate int Reader(IntPtr context, IntPtr path, out IntPtr bytes, out nint size);

        [StructLayout(LayoutKind.Sequential)]
        internal struct Hearing
        {
            public double Intensity;
            public uint Impulse;
            public uint Noticed;
            public nint WordCount;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Line
        {
            public IntPtr Text;
            public IntPtr Id;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Activation
        {
            public ulong Instance;
            public double Time;
            public uint Dimension;
            public float Strength;
        }

        internal abstract class Handle : SafeHandle
        {
            readonly Action<IntPtr> destroy;

            protected Handle(Action<IntPtr> destroy) : base(IntPtr.Zero, true) => this.destroy = destroy;

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                destroy(handle);
                return true;
            }
        }

        internal sealed class CharacterHandle : Handle
        {
            public CharacterHandle() : base(durative_character_destroy) { }
        }

        internal sealed class WorldHandle : Handle
        {
            public WorldHandle() : base(durative_world_destroy) { }
        }

        internal sealed class LinkHandle : Handle
        {
            public LinkHandle() : base(durative_link_destroy) { }
        }

        internal sealed class RigHandle : Handle
        {
            public RigHandle() : base(durative_rig_destroy) { }
        }

        /// <summary>Unity's IL2CPP knows a method that C calls by an attribute of this name.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        internal sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type type) { }
        }
    }
}
