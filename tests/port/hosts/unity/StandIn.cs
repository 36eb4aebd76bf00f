// As much of Unity's API as a port's component calls. It draws nothing, but prints each call for
// unity_test.cpp to carry out.

using System;
using System.IO;
using System.Reflection;

namespace UnityEngine.Rendering
{
    public struct ScriptableRenderContext { }

    public static class RenderPipelineManager
    {
        public static Action<ScriptableRenderContext, Camera> endCameraRendering;
    }
}

namespace UnityEngine
{
    public enum ColorSpace { Gamma, Linear }
    public enum FilterMode { Point, Bilinear }
    public enum RenderTextureFormat { ARGB32, ARGBHalf }
    public enum RenderTextureReadWrite { Linear }

    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }

    public class Object { public string name; public static void Destroy(Object gone) { } }
    public class MonoBehaviour : Object { public Object gameObject; }
    public class Camera : MonoBehaviour { public RenderTexture targetTexture; }
    public class Shader : Object { public static void SetGlobalTexture(string name, Texture value) { } }
    public class Texture : Object { public int width, height; public FilterMode filterMode; }
    public class Texture2D : Texture { public static Texture2D blackTexture; }
    public static class QualitySettings { public static ColorSpace activeColorSpace; }
    public static class Time { public static float deltaTime; }

    public struct Color
    {
        public float r, g, b;
        public Color(float r, float g, float b) { this.r = r; this.g = g; this.b = b; }
    }

    public struct Vector4
    {
        public float x, y, z;
        public Vector4(float x, float y, float z = 0) { this.x = x; this.y = y; this.z = z; }
    }

    public class RenderTexture : Texture
    {
        public static RenderTexture active;
        static int count;

        public RenderTexture(int width, int height, int depth, RenderTextureFormat format, RenderTextureReadWrite space)
        {
            name = "target" + count++;
            this.width = width;
            this.height = height;
            Console.WriteLine($"target {name} {width}x{height} {format}");
        }
    }

    public static class Resources
    {
        public static string folder;

        public static T Load<T>(string path) where T : Object, new() =>
            new T { name = $"{folder}/Afterglow/Resources/{path}" + (typeof(T) == typeof(Shader) ? ".shader" : ".png") };
    }

    public class Material : Object
    {
        public Material(Shader shader) { name = shader.name; }
        public void SetTexture(string uniform, Texture value) => Console.WriteLine($"texture {uniform} {value.name}");
        public void SetFloat(string uniform, float x) => Console.WriteLine($"set {uniform} {x:R}");
        public void SetInteger(string uniform, int x) => Console.WriteLine($"set {uniform} {x}");
        public void SetVector(string uniform, Vector4 v) => Console.WriteLine($"set {uniform} {v.x:R} {v.y:R} {v.z:R}");
    }

    public static class Graphics
    {
        public static void Blit(Texture from, RenderTexture to) => Console.WriteLine($"show {from.name}");

        public static void Blit(Texture from, RenderTexture to, Material material, int pass) =>
            Console.WriteLine($"draw {to.name} {material.name} {pass}");
    }

    // Each port's class has been renamed after its folder. The argument is the colour space.
    public static class Player
    {
        static void Main(string[] arguments)
        {
            const BindingFlags hidden = BindingFlags.Instance | BindingFlags.NonPublic;
            QualitySettings.activeColorSpace = (ColorSpace)Enum.Parse(typeof(ColorSpace), arguments[0]);
            object look = null;
            foreach (var line in File.ReadLines("trials.txt"))
            {
                var trial = line.Split(' ');
                var type = Type.GetType(Resources.folder = trial[0]);
                if (look?.GetType() != type) type.GetMethod("OnEnable", hidden).Invoke(look = Activator.CreateInstance(type), null);

                var png = File.ReadAllBytes(trial[1]);
                var source = new RenderTexture(png[18] * 256 + png[19], png[22] * 256 + png[23], 0, 0, 0);
                Console.WriteLine($"camera {source.name} {trial[1]} {trial[3]}");
                type.GetField("seconds").SetValue(look, double.Parse(trial[2]));
                type.GetMethod("OnRenderImage", hidden).Invoke(look, new object[] { source, null });
            }
        }
    }
}
