// Plays Unity's part in each trial. Each port's classes have been renamed after its folder. The
// arguments are the colour space, and the way: "texture", "camera", "urp", "script", "words" or "playback".

using System;
using System.IO;
using System.Reflection;
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.Rendering.Universal;

public static class Player
{
    const BindingFlags ANY = BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.Public;

    static object look;
    static readonly Camera camera = new Camera();

    static object Call(string method, params object[] arguments) =>
        look.GetType().GetMethod(method, ANY, null, Array.ConvertAll(arguments, given => given.GetType()), null).Invoke(look, arguments);

    static void Set(string name, object value)
    {
        var field = look.GetType().GetField(name);
        field.SetValue(look, field.FieldType.IsEnum ? Enum.ToObject(field.FieldType, value) : value);
    }

    static void Main(string[] arguments)
    {
        QualitySettings.activeColorSpace = (ColorSpace)Enum.Parse(typeof(ColorSpace), arguments[0]);
        foreach (var line in File.ReadLines("trials.txt"))
        {
            var trial = line.Split(' ');
            var type = Type.GetType((Resources.folder = trial[0]) + "Look");
            if (look?.GetType() != type)
            {
                MonoBehaviour.components = new System.Collections.Generic.List<object> { camera, (look = Activator.CreateInstance(type)) };
                Call("OnEnable");
            }
            Set("seconds", double.Parse(trial[2]));
            Set("palette", trial[6].StartsWith("palette=") ? 1 : 0);
            if (trial[6].Contains("_on=")) Set(trial[6].Split('=')[0], trial[6].EndsWith("=1"));
            Draw(trial, arguments[1]);
            if (arguments[1] == "script") Script();
            if (arguments[1] == "words") Call("SetWords", "text", "A\u0142\nB");
            if (arguments[1] == "playback") Playback(trial);
        }
    }

    static void Draw(string[] trial, string way)
    {
        var png = File.ReadAllBytes(trial[1]);
        int width = png[18] * 256 + png[19], zoom = way == "texture" ? 1 : int.Parse(trial[4]) / width;
        var picture = new RenderTexture(zoom * width, zoom * (png[22] * 256 + png[23]), 0, 0, 0);
        camera.pixelRect = new Rect { width = picture.width, height = picture.height };
        Set("pixelSize", zoom);
        Console.WriteLine($"{(way == "texture" ? "picture" : "camera")} {picture.name} {trial[1]} {trial[3]} {zoom}");
        if (way == "texture") Graphics.Blit((Texture)Call("Apply", picture, double.Parse(trial[2])), null);
        else if (way != "urp") Call("OnRenderImage", picture, picture);
        else
        {
            var feature = (ScriptableRendererFeature)Activator.CreateInstance(Type.GetType(trial[0] + "Feature"));
            var data = new RenderingData { cameraData = { camera = camera } };
            feature.Create();
            feature.AddRenderPasses(new ScriptableRenderer { cameraColorTargetHandle = new RTHandle { rt = picture } }, ref data);
            Graphics.Blit(picture, null);
        }
    }

    // See trials/playback.cpp.
    static void Playback(string[] trial)
    {
        string transcript = "";
        Action report = () => transcript += "ended\n";
        foreach (var line in File.ReadLines("steps.txt"))
        {
            var words = line.Split(' ');
            if (words[0] == "fade") Call("Fade", double.Parse(words[1]), double.Parse(words[2]), report);
            if (words[0] == "fire") Call("Fire", "shake", double.Parse(words[1]), report);
            if (words[0] == "once") Call("PlayOnce", report);
            if (words[0] == "loop") Call("PlayLoop");
            if (words[0] != "stall" && words[0] != "frame") continue;
            Time.realtimeSinceStartup += float.Parse(words[1]);
            Time.deltaTime += float.Parse(words[1]);
            if (words[0] == "stall") continue;
            Call("Update");
            Draw(trial, "camera");
            Time.deltaTime = 0;
            transcript += $"{look.GetType().GetProperty("Brightness").GetValue(look):0.000}\n";
        }
        File.WriteAllText("transcript.txt", transcript);
    }

    // What a game's own scripts would do. It ends the run.
    static void Script()
    {
        var at = (Vector2)Call("ToGame", new Vector2(10, 20));
        Console.Error.WriteLine($"pointer {at.x:0} {at.y:0}");

        var picture = new RenderTexture(64, 64, 0, 0, 0);
        var corners = new[] { new Vector2(0.25f, 0.5f), new Vector2(0.75f, 0.625f), new Vector2(0.5f, 0.75f) };
        var tight = (Rect)Type.GetType("port1Sprite").GetMethod("FrameOf", ANY | BindingFlags.Static)
            .Invoke(null, new object[] { new Sprite { packed = true, texture = picture, uv = corners } });
        Console.Error.WriteLine($"tight frame {tight.x} {tight.y} {tight.width} {tight.height}");

        var render = (Action<RenderTexture, RenderTexture>)Delegate.CreateDelegate(typeof(Action<RenderTexture, RenderTexture>), look, "OnRenderImage");
        MaterialPropertyBlock.silent = true;
        render(picture, null);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < 30; frame++) render(picture, null);
        Console.Error.WriteLine("allocated " + (GC.GetAllocatedBytesForCurrentThread() - before));

        look = Activator.CreateInstance(look.GetType());
        for (int frame = 0; frame < 2; frame++) Call("OnCameraRendered", new ScriptableRenderContext(), camera);
        Environment.Exit(0);
    }
}
