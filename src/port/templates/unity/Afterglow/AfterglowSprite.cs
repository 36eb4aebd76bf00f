// Shows one sprite through a look. Its parameters are those of the renderer's material.

using System.Collections.Generic;
using UnityEngine;
using static System.Math;

[RequireComponent(typeof(SpriteRenderer))]
public class AfterglowSprite : MonoBehaviour
{
    static readonly string[] TABLES = { {{tables}} };

    readonly Dictionary<Sprite, Rect> frames = new Dictionary<Sprite, Rect>();
    SpriteRenderer sprites;
    MaterialPropertyBlock block;

    void Awake()
    {
        sprites = GetComponent<SpriteRenderer>();
        block = new MaterialPropertyBlock();
        var shader = Resources.Load<Shader>("Afterglow/Sprite");
        if (sprites.sharedMaterial.shader != shader) sprites.material = new Material(shader);
        for (int i = 0; i < TABLES.Length; i++)
            sprites.material.SetTexture("_table" + (i + 1), Resources.Load<Texture>("Afterglow/Tables/" + TABLES[i]));
    }

    // The look sees one frame of a sheet as its whole picture. By now an animator has chosen it.
    void LateUpdate()
    {
        if (sprites.sprite == null) return;
        if (!frames.TryGetValue(sprites.sprite, out Rect frame)) frames[sprites.sprite] = frame = FrameOf(sprites.sprite);
        sprites.GetPropertyBlock(block);
        block.SetVector("_sprite_frame", new Vector4(frame.x, frame.y, frame.width, frame.height));
        sprites.SetPropertyBlock(block);
    }

    // A tightly packed sprite has no textureRect, only a mesh.
    static Rect FrameOf(Sprite sprite)
    {
        if (!sprite.packed || sprite.packingMode != SpritePackingMode.Tight) return sprite.textureRect;
        float left = 1, bottom = 1, right = 0, top = 0;
        foreach (Vector2 uv in sprite.uv)
        {
            left = Min(left, uv.x);
            right = Max(right, uv.x);
            bottom = Min(bottom, uv.y);
            top = Max(top, uv.y);
        }
        int width = sprite.texture.width, height = sprite.texture.height;
        return new Rect { x = left * width, y = bottom * height, width = (right - left) * width, height = (top - bottom) * height };
    }
}
