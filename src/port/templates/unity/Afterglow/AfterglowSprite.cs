// Shows one sprite through a look. Its parameters are those of the renderer's material.

using UnityEngine;

[RequireComponent(typeof(SpriteRenderer))]
public class AfterglowSprite : MonoBehaviour
{
    static readonly string[] TABLES = { {{tables}} };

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
        Rect frame = sprites.sprite.textureRect;
        sprites.GetPropertyBlock(block);
        block.SetVector("_sprite_frame", new Vector4(frame.x, frame.y, frame.width, frame.height));
        sprites.SetPropertyBlock(block);
    }
}
