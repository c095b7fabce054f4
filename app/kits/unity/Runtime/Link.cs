#nullable enable
using System;
using System.Linq;
using static Durative.Native;

namespace Durative
{
    /// <summary>Lets the studio attach to the game, to watch its instances and edit their characters.</summary>
    public sealed class Link : IDisposable
    {
        public const int UsualPort = 7411;

        readonly LinkHandle handle;

        /// <summary>Without a host, only this computer can attach. Leave it out of a game that you ship.</summary>
        public Link(int port = UsualPort, string? host = null) =>
            Check(durative_link_create(host, (uint)port, out handle, Error));

        public int Port => (int)durative_link_port(handle);

        /// <summary>Call it in each frame. It never waits. An edit gives a world another Character.</summary>
        public void Serve(params World[] worlds)
        {
            worlds = worlds.Where(world => !world.handle.IsClosed).ToArray();
            IntPtr[] addresses = worlds.Select(world => world.handle.DangerousGetHandle()).ToArray();
            Check(durative_link_serve(handle, addresses, addresses.Length, Error));
            foreach (World world in worlds)
                if (durative_take_edit(world.handle) is { IsInvalid: false } edit)
                    world.Reload(new Character(edit));
        }

        public void Dispose() => handle.Dispose();
    }
}
