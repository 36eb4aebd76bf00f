// Shows a camera through a look. AfterglowLook.Recipe.cs has its parameters. This file is the same
// for every look.

using System;
using System.Collections.Generic;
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

    // Moves a parameter, and then keeps it from its keyframes.
    sealed class Mover
    {
        public string parameter;
        public double from, to, start, duration, held;
        public Action done;
        public bool isMoving = true;
    }

    readonly List<Mover> movers = new List<Mover>();
    bool playsOnce;
    double onceStart;
    Action onceDone;

    /// <summary>Glides to a brightness from 0 to 1, whatever the time scale, and calls `done` unless another fade takes over.</summary>
    public void Fade(double to, double duration = 1, Action done = null) => Move(FADE, this[FADE], to, duration, done);

    public void FadeIn(double duration = 1, Action done = null) => Fade(1, duration, done);
    public void FadeOut(double duration = 1, Action done = null) => Fade(0, duration, done);

    /// <summary>Runs a hit or a transition once, and calls `done` unless it is fired again first.</summary>
    public void Fire(string effect, double duration = 1, Action done = null) => Fire(effect, 0, 1, duration, done);
    public void FireBack(string effect, double duration = 1, Action done = null) => Fire(effect, 1, 0, duration, done);

    /// <summary>Copies a texture, as a transition's second picture or as an overlay.</summary>
    public void SetPicture(string effect, Texture picture)
    {
        gpu.commands = ownCommands;
        gpu.BeginTable(TableOf(effect + "_picture", picture.width, picture.height), picture.width, picture.height);
        FinishEdge(picture, 1, 1, 0, 0, false, Alpha.Straight);
        Execute();
    }

    /// <summary>Gives the effect `text` other words.</summary>
    public void SetWords(string effect, string words)
    {
        // Each line is a row of texels: a character's code in red and green, and the line's length in blue.
        string[] lines = words.Replace("\r", "").Split('\n');
        int longest = 1;
        foreach (string line in lines) longest = Min(Max(longest, line.Length), 255);
        var texels = new byte[4 * longest * lines.Length];
        for (int i = 0; i < texels.Length; i += 4)
        {
            string line = lines[lines.Length - 1 - i / 4 / longest];
            int code = i / 4 % longest < line.Length ? Max((int)line[i / 4 % longest], 32) : 32;
            new[] { (byte)code, (byte)(code >> 8), (byte)Min(line.Length, 255), (byte)255 }.CopyTo(texels, i);
        }
        gpu.LoadTable(TableOf(effect + "_words", longest, lines.Length), longest, lines.Length, texels);
    }

    /// <summary>Plays the keyframes from their start, holds their end, and calls `done`.</summary>
    public void PlayOnce(Action done = null)
    {
        PlayLoop();
        playsOnce = true;
        onceStart = seconds;
        onceDone = done;
    }

    /// <summary>Plays the keyframes round and round again, as at the start.</summary>
    public void PlayLoop()
    {
        playKeyframes = true;
        playsOnce = false;
        movers.RemoveAll(mover => !mover.isMoving);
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

    void Move(string parameter, double from, double to, double duration, Action done)
    {
        this[parameter] = from;
        movers.RemoveAll(mover => mover.parameter == parameter);
        movers.Add(new Mover { parameter = parameter, from = from, to = to, start = Time.realtimeSinceStartup, duration = duration, done = done });
    }

    void Fire(string effect, double from, double to, double duration, Action done)
    {
        if (double.IsNaN(this[effect + "_progress"])) throw new ArgumentException("This look has no " + effect + " to fire.");
        this[effect + "_repeat"] = 0;
        Move(effect + "_progress", from, to, duration, done);
    }

    // The place of a table that is about to get a picture of this size.
    int TableOf(string table, int width, int height)
    {
        if (double.IsNaN(this[table + "_width"])) throw new ArgumentException("This look has no " + table + ".");
        this[table + "_width"] = width;
        this[table + "_height"] = height;
        return Array.IndexOf(TABLES, table.Replace('_', '-'));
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
        double loops = playsOnce ? Min((time - onceStart) / LOOP, 1) : time / LOOP;
        foreach (var mover in movers) mover.held = this[mover.parameter];
        if (playKeyframes) Animate(loops <= 1 ? loops : loops % 1);
        foreach (var mover in movers) this[mover.parameter] = mover.held;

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
        // Backwards, since one that ends may start another.
        for (int i = movers.Count - 1; i >= 0; i = Min(i, movers.Count) - 1)
        {
            var mover = movers[i];
            if (!mover.isMoving) continue;
            double passed = Time.realtimeSinceStartup - mover.start;
            mover.isMoving = passed < mover.duration;
            this[mover.parameter] = mover.isMoving ? mover.from + (mover.to - mover.from) * passed / mover.duration : mover.to;
            if (!mover.isMoving) mover.done?.Invoke();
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
