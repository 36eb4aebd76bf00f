// A look from Afterglow: its parameters, and the order of its passes. Add it to a camera.

using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;
using static System.Math;

[RequireComponent(typeof(Camera))]
public class AfterglowLook : MonoBehaviour
{
    const double LINEAR = 0, SMOOTH = 1, STEP = 2;
    const RenderTextureFormat RGBA8 = RenderTextureFormat.ARGB32;
    const RenderTextureFormat RGBA16F = RenderTextureFormat.ARGBHalf;

    // {{constants}}

    [Tooltip("The time since the look began.")]
    public double seconds;
    public bool playKeyframes = true;

    // {{controls}}

    readonly Dictionary<string, Texture> tables = new Dictionary<string, Texture>();
    readonly Dictionary<int, RenderTexture> targets = new Dictionary<int, RenderTexture>();
    Material material;
    int pass;

    /// <summary>Runs the look on a texture. The result is good until the next call.</summary>
    public RenderTexture Apply(Texture source, double time)
    {
        if (playKeyframes) Animate(time <= LOOP ? time / LOOP : time / LOOP % 1);
        var active = RenderTexture.active;
        bool linear = QualitySettings.activeColorSpace == ColorSpace.Linear;
        if (linear) source = Convert(source, false);
        var result = RunPasses(source, source.width, source.height, time);
        if (linear) result = Convert(result, true);
        result.filterMode = FilterMode.Point;
        RenderTexture.active = active;
        return result;
    }

    void Animate(double phase)
    {
        // {{animate}}
    }

    RenderTexture RunPasses(Texture source, double width, double height, double time)
    {
        // {{passes}}
    }

    void OnEnable()
    {
        material = new Material(Resources.Load<Shader>("Afterglow/Look"));
        foreach (var table in TABLES) tables[table] = Resources.Load<Texture>("Afterglow/Tables/" + table);
        RenderPipelineManager.endCameraRendering += OnCameraRendered;
    }

    void OnDisable()
    {
        RenderPipelineManager.endCameraRendering -= OnCameraRendered;
        foreach (var target in targets.Values) Destroy(target);
        targets.Clear();
        Destroy(material);
    }

    void Update() => seconds += Time.deltaTime;

    // The built-in pipeline calls this.
    void OnRenderImage(RenderTexture source, RenderTexture screen) => Graphics.Blit(Apply(source, seconds), screen);

    // URP calls this, and Present.shader shows the result.
    void OnCameraRendered(ScriptableRenderContext context, Camera rendered)
    {
        if (rendered.gameObject != gameObject || rendered.targetTexture == null) return;
        Shader.SetGlobalTexture("_AfterglowResult", Apply(rendered.targetTexture, seconds));
    }

    // Both ways use the shader's last pass, each with a target of its own.
    RenderTexture Convert(Texture texture, bool decodes)
    {
        Begin(PASSES.Length + (decodes ? 2 : 1), texture.width, texture.height, decodes ? RGBA16F : RGBA8);
        Bind("source_texture", texture);
        SetInt("decodes", decodes ? 1 : 0);
        return Finish();
    }

    // Starts a pass. Its target is made anew if its size has changed.
    void Begin(int number, double width, double height, RenderTextureFormat format)
    {
        pass = number - 1;
        RenderTexture target;
        if (!targets.TryGetValue(pass, out target) || target.width != width || target.height != height)
        {
            if (target != null) Destroy(target);
            targets[pass] = new RenderTexture((int)width, (int)height, 0, format, RenderTextureReadWrite.Linear);
        }
        SetVec2("target_size", width, height);
    }

    void Bind(string uniform, Texture texture) => material.SetTexture(uniform, texture);
    void BindTable(string uniform, string table) => Bind(uniform, tables[table]);
    void SetFloat(string uniform, double x) => material.SetFloat(uniform, (float)x);
    void SetInt(string uniform, double x) => material.SetInteger(uniform, (int)x);
    void SetVec2(string uniform, double x, double y) => material.SetVector(uniform, new Vector4((float)x, (float)y));
    void SetIvec2(string uniform, double x, double y) => SetVec2("_" + uniform, x, y);
    // SetColor() would turn it into linear light.
    void SetColor(string uniform, Color c) => material.SetVector(uniform, new Vector4(c.r, c.g, c.b));

    RenderTexture Finish()
    {
        Graphics.Blit(Texture2D.blackTexture, targets[pass], material, Min(pass, PASSES.Length));
        return targets[pass];
    }

    static double Ceil(double value) => Ceiling(value);
    static double Pick(bool condition, double then, double otherwise) => condition ? then : otherwise;
    static int Whole(double value) => (int)Floor(value + 0.5);
    static Color Rgb(double r, double g, double b) => new Color(Whole(r) / 255f, Whole(g) / 255f, Whole(b) / 255f);

    // Each key is { fraction of the loop, value, easing on the way to the next }.
    static double Keyframes(double phase, double[,] keys)
    {
        int count = keys.GetLength(0), next = 0;
        while (next < count && keys[next, 0] <= phase) next++;
        int last = Max(next - 1, 0);
        if (next == 0 || next == count || keys[last, 2] == STEP) return keys[last, 1];
        double share = (phase - keys[last, 0]) / (keys[next, 0] - keys[last, 0]);
        if (keys[last, 2] == SMOOTH) share = share * share * (3 - 2 * share);
        return keys[last, 1] + (keys[next, 1] - keys[last, 1]) * share;
    }
}
