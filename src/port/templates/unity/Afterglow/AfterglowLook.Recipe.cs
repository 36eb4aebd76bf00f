// A look from Afterglow: its parameters, and the order of its passes.

using UnityEngine;
using static System.Math;

public partial class AfterglowLook
{
    const double LINEAR = 0, SMOOTH = 1, STEP = 2;
    const RenderTextureFormat RGBA8 = RenderTextureFormat.ARGB32;
    const RenderTextureFormat RGBA16F = RenderTextureFormat.ARGBHalf;

    // {{constants}}

    // {{controls}}

    /// <summary>The parameter that a fade moves.</summary>
    public double Brightness { get { return {{fade}}; } set { {{fade}} = value; } }
    const string FADE = "{{fade}}";

    // The numbers that a fade, a firing or a game's picture changes, by their names. Any other is NaN.
    double this[string parameter]
    {
        get
        {
            // {{getters}}
            return double.NaN;
        }
        set
        {
            // {{setters}}
        }
    }

    void Animate(double phase)
    {
        // {{animate}}
    }

    // With a room of 0, the result has the look's own size.
    RenderTexture RunPasses(RenderTexture source, double width, double height, double time, int paletteIndex, double roomWidth, double roomHeight)
    {
        // {{passes}}
    }

    // The place in the source that the result shows at x and y, which run from 0 to 1.
    Vector2 TracePointer(double x, double y, double width, double height, double time, int paletteIndex, double roomWidth, double roomHeight)
    {
        // {{pointer}}
    }

    static double Ceil(double value) => Ceiling(value);
    static double Pick(bool condition, double then, double otherwise) => condition ? then : otherwise;
    static Color Rgb(double r, double g, double b) => new Color((float)r / 255, (float)g / 255, (float)b / 255);
    static Vector2 Place(double x, double y) => new Vector2((float)x, (float)y);

    // From one keyframe to the next.
    static double Glide(double from, double to, double phase, double start, double end, double ease)
    {
        if (phase >= end) return to;
        double share = ease == STEP || phase <= start ? 0 : (phase - start) / (end - start);
        return from + (to - from) * (ease == SMOOTH ? share * share * (3 - 2 * share) : share);
    }
}
