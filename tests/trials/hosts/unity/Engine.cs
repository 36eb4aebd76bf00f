// As much of Unity's API as a port calls. It draws nothing, but prints each call for unity_test.cpp
// to carry out.

using System;
using System.Collections.Generic;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public enum ColorSpace { Gamma, Linear }
    public enum FilterMode { Point, Bilinear }
    public enum MeshTopology { Triangles }
    public enum RenderTextureFormat { ARGB32, ARGBHalf }
    public enum RenderTextureReadWrite { Linear }

    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string text) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }

    public struct Matrix4x4 { public static Matrix4x4 identity; }
    public struct Rect { public float x, y, width, height; }

    public struct Color
    {
        public float r, g, b;
        public Color(float r, float g, float b) { this.r = r; this.g = g; this.b = b; }
    }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
    }

    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y, float z = 0, float w = 0) { this.x = x; this.y = y; this.z = z; this.w = w; }
    }

    public class Object { public string name; public static void Destroy(Object gone) { } }

    public class MonoBehaviour : Object
    {
        /// <summary>Those of the one object that there is.</summary>
        public static List<object> components = new List<object>();
        public Object gameObject;
        public bool enabled = true;
        public bool isActiveAndEnabled => enabled;
        public T GetComponent<T>() => (T)components.Find(component => component is T);
        public bool TryGetComponent<T>(out T found) => (found = GetComponent<T>()) != null;
    }

    public class Camera : MonoBehaviour { public RenderTexture targetTexture; public Rect pixelRect; }
    public class Shader : Object { public static void SetGlobalTexture(string name, Texture value) { } }
    public class Texture : Object { public int width, height; public FilterMode filterMode; }
    public enum TextureFormat { RGBA32 }

    public class Texture2D : Texture
    {
        public Texture2D(int width, int height, TextureFormat format, bool mipmaps, bool linear) { name = "made"; this.width = width; this.height = height; }
        public void LoadRawTextureData(byte[] texels) => Console.Error.WriteLine($"texels {width}x{height} {string.Join(" ", texels)}");
        public void Apply() { }
    }

    public enum SpritePackingMode { Tight, Rectangle }

    public class Sprite
    {
        public bool packed;
        public SpritePackingMode packingMode;
        public Texture texture;
        public Vector2[] uv;
        public Rect textureRect => packed && packingMode == SpritePackingMode.Tight ? throw new Exception("It is not a rectangle.") : new Rect();
    }

    public static class Application { public static bool isPlaying = true; }
    public static class QualitySettings { public static ColorSpace activeColorSpace; }
    public static class Time { public static float deltaTime, realtimeSinceStartup; }
    public static class Debug { public static void LogWarning(string text, Object about) => Console.WriteLine("warning " + text); }

    public class SpriteRenderer
    {
        public Sprite sprite;
        public Material material, sharedMaterial;
        public void GetPropertyBlock(MaterialPropertyBlock block) { }
        public void SetPropertyBlock(MaterialPropertyBlock block) { }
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

    public class MaterialPropertyBlock
    {
        /// <summary>Printing allocates.</summary>
        public static bool silent;

        public void Clear() { if (!silent) Console.WriteLine("clear"); }
        public void SetTexture(string uniform, Texture value) { if (!silent) Console.WriteLine($"texture {uniform} {value.name}"); }
        public void SetFloat(string uniform, float x) { if (!silent) Console.WriteLine($"set {uniform} {x:R}"); }
        public void SetInteger(string uniform, int x) { if (!silent) Console.WriteLine($"set {uniform} {x}"); }
        public void SetVector(string uniform, Vector4 v) { if (!silent) Console.WriteLine($"set {uniform} {v.x:R} {v.y:R} {v.z:R} {v.w:R}"); }
    }

    public class Material : MaterialPropertyBlock
    {
        public Shader shader;
        public Material(Shader shader) { this.shader = shader; }
        public static implicit operator Object(Material material) => null;
    }

    public static class Graphics
    {
        public static void ExecuteCommandBuffer(CommandBuffer commands) { }
        public static void Blit(Texture from, RenderTexture to) { if (!MaterialPropertyBlock.silent) Console.WriteLine($"show {from.name}"); }
    }
}

namespace UnityEngine.Rendering
{
    public struct ScriptableRenderContext { public void ExecuteCommandBuffer(CommandBuffer commands) { } }
    public static class RenderPipelineManager { public static Action<ScriptableRenderContext, Camera> endCameraRendering; }

    public class CommandBuffer
    {
        public string name;
        RenderTexture target;

        public void Clear() { }
        public void Release() { }
        public void SetRenderTarget(RenderTexture texture) => target = texture;

        public void DrawProcedural(Matrix4x4 matrix, Material material, int pass, MeshTopology topology, int vertices, int instances, MaterialPropertyBlock block)
        {
            if (!MaterialPropertyBlock.silent) Console.WriteLine($"draw {target.name} {material.shader.name} {pass}");
        }
    }
}
