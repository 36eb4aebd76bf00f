// Shows a camera through a look. AfterglowLook.Recipe.cs has its parameters. This file is the same
// for every look.

using System;
using UnityEngine;
using UnityEngine.Rendering;
using static System.Math;

[RequireComponent(typeof(Camera))]
public partial class AfterglowLook : MonoBehaviour
{
    [Tooltip("The time since the look began.")]
    public double seconds;
    [Tooltip("How fast the time moves on. 0 holds it."), Range(0, 4)]
    public float speed = 1;
    [Tooltip("Turn it off to take over the parameters that move.")]
    public bool playKeyframes = true;
    [Tooltip("The size of the game's own pixels, if it draws them enlarged. With 0, every drawn pixel counts."), Range(0, 16)]
    public int pixelSize;
    [Tooltip("For a camera whose background is meant to be clear. Otherwise its picture counts as opaque.")]
    public bool keepAlpha;

    enum Alpha { Straight, Premultiplied, Opaque }

    AfterglowGpu gpu;
    CommandBuffer ownCommands;
    bool wasRecorded, hasWarned;

    // The last frame, in the pixels of the camera's picture.
    int pictureWidth, pictureHeight, sourceWidth, sourceHeight, roomWidth, roomHeight, step;
    double shownLeft, shownTop, shownWidth, shownHeight;

    bool hasFaded, isFading, playsOnce;
    double fadeFrom, fadeTo, fadeSeconds, fadeStart, onceStart;
    Action fadeDone, onceDone;

    /// <summary>Glides to a brightness from 0 to 1, whatever the time scale, and calls `done` unless another fade takes over.</summary>
    public void Fade(double to, double duration = 1, Action done = null)
    {
        hasFaded = isFading = true;
        fadeFrom = Brightness;
        fadeTo = to;
        fadeSeconds = duration;
        fadeStart = Time.realtimeSinceStartup;
        fadeDone = done;
    }

    public void FadeIn(double duration = 1, Action done = null) => Fade(1, duration, done);
    public void FadeOut(double duration = 1, Action done = null) => Fade(0, duration, done);

    /// <summary>Plays the keyframes from their start, holds their end, and calls `done`.</summary>
    public void PlayOnce(Action done = null)
    {
        playKeyframes = playsOnce = true;
        hasFaded = false;
        onceStart = seconds;
        onceDone = done;
    }

    /// <summary>Plays the keyframes round and round again, as at the start.</summary>
    public void PlayLoop()
    {
        playKeyframes = true;
        playsOnce = hasFaded = false;
        onceDone = null;
    }

    /// <summary>The point of the screen that the last frame showed at this one, for ScreenPointToRay and the like.</summary>
    public Vector2 ToGame(Vector2 point)
    {
        if (!enabled || pictureWidth == 0) return point;
        Rect view = GetComponent<Camera>().pixelRect;
        double x = (point.x - view.x) / view.width * pictureWidth;
        double y = (1 - (point.y - view.y) / view.height) * pictureHeight;
        Vector2 at = TracePointer((x - shownLeft) / shownWidth, (y - shownTop) / shownHeight, sourceWidth, sourceHeight, seconds, (int)palette, roomWidth, roomHeight);
        return Place(view.x + at.x * step / pictureWidth * view.width, view.y + (1 - at.y * step / pictureHeight) * view.height);
    }

    /// <summary>Runs the look on a texture with straight alpha. The result is good until the next call.</summary>
    public RenderTexture Apply(Texture source, double time) => Apply(source, time, Alpha.Straight);

    /// <summary>Adds the commands that put a camera's picture through the look, in place.</summary>
    public void Record(CommandBuffer commands, RenderTexture picture)
    {
        wasRecorded = true;
        gpu.commands = commands;
        var result = Run(picture, seconds, CameraAlpha, true);
        double zoom = Min((double)roomWidth / result.width, (double)roomHeight / result.height);
        pictureWidth = picture.width;
        pictureHeight = picture.height;
        shownWidth = Round(result.width * zoom);
        shownHeight = Round(result.height * zoom);
        shownLeft = Floor((roomWidth - shownWidth) / 2);
        shownTop = Floor((roomHeight - shownHeight) / 2);

        double across = result.width / shownWidth, down = result.height / shownHeight;
        gpu.BeginOn(PASSES.Length + 1, picture);
        FinishEdge(result, across, down, -shownLeft * across, -shownTop * down, true, CameraAlpha);
    }

    // A camera's default background has an alpha of 0.
    Alpha CameraAlpha => keepAlpha ? Alpha.Premultiplied : Alpha.Opaque;

    static bool IsLight => QualitySettings.activeColorSpace == ColorSpace.Linear;

    RenderTexture Apply(Texture source, double time, Alpha alpha)
    {
        gpu.commands = ownCommands;
        pictureWidth = 0;
        var result = Run(source, time, alpha, false);
        gpu.Begin(PASSES.Length + 1, result.width, result.height, IsLight ? RGBA16F : RGBA8);
        result = FinishEdge(result, 1, 1, 0, 0, true, alpha);
        result.filterMode = FilterMode.Point;
        Execute();
        return result;
    }

    RenderTexture Run(Texture picture, double time, Alpha alpha, bool fills)
    {
        double loops = playsOnce ? Min((time - onceStart) / LOOP, 1) : time / LOOP, held = Brightness;
        if (playKeyframes) Animate(loops <= 1 ? loops : loops % 1);
        if (hasFaded) Brightness = held;

        // The last cells may jut over the picture's edge, and then so does the room.
        step = Max(pixelSize, 1);
        sourceWidth = (picture.width + step - 1) / step;
        sourceHeight = (picture.height + step - 1) / step;
        roomWidth = fills ? sourceWidth * step : 0;
        roomHeight = fills ? sourceHeight * step : 0;
        gpu.Begin(0, sourceWidth, sourceHeight, RGBA8);
        var source = FinishEdge(picture, step, step, 0, 0, false, alpha);
        return RunPasses(source, sourceWidth, sourceHeight, time, (int)palette, roomWidth, roomHeight);
    }

    RenderTexture FinishEdge(Texture picture, double across, double down, double shiftX, double shiftY, bool gives, Alpha alpha)
    {
        gpu.Bind("source_texture", picture);
        gpu.SetVec2("_source_size", picture.width, picture.height);
        gpu.SetVec2("place_scale", across, down);
        gpu.SetVec2("place_shift", shiftX, shiftY);
        gpu.SetInt("gives", gives ? 1 : 0);
        gpu.SetInt("alpha_kind", (int)alpha);
        gpu.SetInt("is_light", IsLight ? 1 : 0);
        return gpu.Finish();
    }

    void Execute()
    {
        var active = RenderTexture.active;
        Graphics.ExecuteCommandBuffer(ownCommands);
        ownCommands.Clear();
        RenderTexture.active = active;
    }

    void OnEnable()
    {
        gpu = new AfterglowGpu(PASSES.Length, TABLES);
        ownCommands = new CommandBuffer { name = "Afterglow" };
        RenderPipelineManager.endCameraRendering += OnCameraRendered;
    }

    void OnDisable()
    {
        RenderPipelineManager.endCameraRendering -= OnCameraRendered;
        ownCommands.Release();
        gpu.Dispose();
    }

    void Update()
    {
        seconds += Time.deltaTime * speed;
        if (isFading)
        {
            double fadePassed = Time.realtimeSinceStartup - fadeStart;
            isFading = fadePassed < fadeSeconds;
            Brightness = isFading ? fadeFrom + (fadeTo - fadeFrom) * fadePassed / fadeSeconds : fadeTo;
            if (!isFading) fadeDone?.Invoke();
        }
        if (onceDone == null || seconds - onceStart < LOOP) return;
        var done = onceDone;
        onceDone = null;
        done();
    }

    // The built-in pipeline calls this.
    void OnRenderImage(RenderTexture picture, RenderTexture screen)
    {
        Record(ownCommands, picture);
        Execute();
        Graphics.Blit(picture, screen);
    }

    // URP calls this. Without AfterglowFeature, a camera with an Output Texture feeds Present.shader.
    void OnCameraRendered(ScriptableRenderContext context, Camera rendered)
    {
        if (rendered.gameObject != gameObject || wasRecorded) return;
        if (rendered.targetTexture != null)
        {
            Shader.SetGlobalTexture("_AfterglowResult", Apply(rendered.targetTexture, seconds, CameraAlpha));
        }
        else if (!hasWarned)
        {
            hasWarned = true;
            Debug.LogWarning("Afterglow Look draws nothing until Afterglow Feature is added to this camera's URP renderer. HDRP is not supported.", this);
        }
    }
}
