// Its argument is the checkout.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;
using Durative;
using UnityEngine;

static class Tests
{
    static int failures;

    static void Expect(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds)
            Console.Error.WriteLine($"FAILED ({++failures}): Tests.cs:{line}");
    }

    static string RefusalOf(Action action)
    {
        try
        {
            action();
            return "";
        }
        catch (Exception failure)
        {
            return $"{failure.GetType().Name}: {failure.Message}";
        }
    }

    static Instance Spawn(string name) => new World(Character.Load($"resources/{name}.der.xml")).Spawn();

    static int Main(string[] arguments)
    {
        Directory.SetCurrentDirectory(arguments[0]);
        Marshal.PrelinkAll(typeof(World).Assembly.GetType("Durative.Native"));
        Conformance();
        Companion();
        Minds();
        Component();
        Linked();
        Console.WriteLine($"{failures} failures");
        return failures;
    }

    static void Conformance()
    {
        string[] cases = Directory.GetFiles("tests/fixtures/conformance", "*.levels.csv", SearchOption.AllDirectories);
        Expect(cases.Length == 13);
        foreach (string file in cases)
        {
            string[] named = file.Split('.');
            Run run = Character.Load(named[0] + ".der.xml").Run(preset: named[1], rate: named[0].EndsWith("edges") ? 30 : 4);
            string[][] rows = File.ReadLines(file).Select(row => row.Split(',')).ToArray();
            Expect(run.Time.Length == rows.Length - 1);
            for (int column = 0; column < rows[0].Length; ++column)
            {
                var expected = rows.Skip(1).Select(row => double.Parse(row[column], CultureInfo.InvariantCulture));
                Expect(expected.Zip(column == 0 ? run.Time : run.Levels[rows[0][column]], (a, b) => Math.Abs(a - b)).Max() < 1e-6);
            }
        }
    }

    static void Companion()
    {
        Instance her = Spawn("gallery/companion");
        her.StartTake();
        her.Send("betrayal", 1, "Иля", "the sold route");
        her.Hold("combat");
        GC.Collect();
        her.World.Advance(2);
        Expect(her.World.Activations().Single() == (her, "scowl", 1, null));
        Expect(her.State("Иля") == "furious" && Math.Abs(her.Level("trust", "Иля") + 0.7) < 1e-5);
        Expect(Math.Abs(her.World.Levels("fear")[her.Slot] - 0.7) < 1e-5);
        Expect(her.Why("trust", "Иля").Single() == ("the sold route", -0.7));
        Expect(her.Describe().Contains("anger towards \"Иля\", mostly over \"the sold route\""));
        Expect(her.Reply("betrayal", target: "Иля")?.Text == "I trusted you." && her.Reply("camp") is null);
        Expect(Math.Abs(her.World.Character.Run(her.Take()).Levels["anger[Иля]"].Last() - her.Level("anger")) < 1e-5);
        var weights = new float[52];
        Expect(her.Face(Naming.Arkit, weights).Yaw != 0);
        Expect(weights[Instance.ShapeNames(Naming.Arkit).ToList().IndexOf("browDownLeft")] > 0.2);

        var later = new World(her.World.Character.WithTrait("pride", 1));
        later.Restore(her.World.Save());
        Expect(later.Find(her.Id).Describe() == her.Describe());
        her.Release("combat");
        her.SetLevel("trust", 0.5, "player");
        Instance copy = later.Spawn(watched: false);
        copy.Restore(her.Save());
        Expect(copy.Level("trust", "player") == 0.5f && copy.Hear("I hate you") == "insult");

        Expect(RefusalOf(() => her.Send("insut")).Contains("DurativeException: unknown impulse 'insut'; did you mean"));
        Expect(RefusalOf(() => Character.Load("none.xml")).StartsWith("FileNotFoundException"));
        her.World.Dispose();
        Expect(RefusalOf(() => her.Level("fear")).StartsWith("ObjectDisposedException"));
    }

    static void Minds()
    {
        Instance pet = Spawn("examples/pet");
        pet.SetPresent("Bob", "kitchen");
        pet.Send("kick", target: "Bob");
        pet.World.Advance(0.5);
        Expect(pet.Stance("Bob") == "flee");
        Instance applicant = Spawn("examples/applicant");
        applicant.SetGoalLikelihood("job", 0.8);
        applicant.World.Advance(2);
        Expect(applicant.GroupLevel("hope of the job") > 0.1);
    }

    static void Linked()
    {
        Instance her = Spawn("gallery/companion");
        using var link = new Link(0);
        using var studio = new System.Net.Sockets.TcpClient("127.0.0.1", link.Port);
        studio.GetStream().Write(File.ReadAllBytes("tests/kits/edit.request"));
        for (int frame = 0; frame < 1_000_000 && studio.Available == 0; ++frame)
            link.Serve(her.World);
        Expect(her.Level("glee") == 0.5f);
    }

    static void Component()
    {
        var actor = new DurativeActor
        {
            character = new() { name = "mara.der", bytes = Encoding.UTF8.GetBytes("<character extends='../companion.der.xml'/>") },
            bases = new TextAsset[] { new() { name = "companion.der", bytes = File.ReadAllBytes("resources/gallery/companion.der.xml") } },
            face = new() { sharedMesh = new() { shapes = new[] { "Belly", "browDown_L" } }, weights = new[] { 25f, 0 } },
        };
        var heard = new List<string>();
        actor.activated.Listeners += (dimension, _) => heard.Add(dimension);
        actor.stateChanged.Listeners += heard.Add;
        actor.replied.Listeners += heard.Add;
        actor.Send("betrayal");
        actor.Send("camp", 0);
        for (int frame = 0; frame < 3; ++frame)
            typeof(DurativeActor).GetMethod("LateUpdate", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(actor, null);
        Expect(actor.face.weights[0] == 25 && actor.face.weights[1] > 50);
        actor.Advance(actor.Instance.World.Character.Day);
        Expect(heard.SequenceEqual(new[] { "scowl", "furious", "I trusted you.", "cold" }));
    }
}
