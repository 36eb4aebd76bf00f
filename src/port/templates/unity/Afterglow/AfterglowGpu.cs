// Records a look's passes in a command buffer. This file is the same for every look.

using UnityEngine;
using UnityEngine.Rendering;

public sealed class AfterglowGpu
{
    public CommandBuffer commands;

    readonly Material material = new Material(Resources.Load<Shader>("Afterglow/Look"));
    readonly MaterialPropertyBlock block = new MaterialPropertyBlock();
    readonly Texture[] tables, made;
    readonly RenderTexture[] targets;
    RenderTexture target;
    int pass;

    // The passes count from 1, and the edge stands at both ends.
    public AfterglowGpu(int passes, string[] tableNames)
    {
        targets = new RenderTexture[passes + 2];
        made = new Texture[tableNames.Length];
        tables = System.Array.ConvertAll(tableNames, name => Resources.Load<Texture>("Afterglow/Tables/" + name));
    }

    // Starts a pass. Its target is made anew if its size has changed.
    public void Begin(int number, double width, double height, RenderTextureFormat format)
    {
        var kept = targets[number];
        if (kept == null || kept.width != width || kept.height != height)
        {
            if (kept != null) Object.Destroy(kept);
            targets[number] = new RenderTexture((int)width, (int)height, 0, format, RenderTextureReadWrite.Linear);
        }
        BeginOn(number, targets[number]);
    }

    // Starts a pass of the edge's, into a table.
    public void BeginTable(int table, int width, int height)
    {
        if (!(tables[table] is RenderTexture) || tables[table].width != width || tables[table].height != height)
            Replace(table, new RenderTexture(width, height, 0, RenderTextureFormat.ARGB32, RenderTextureReadWrite.Linear));
        BeginOn(0, (RenderTexture)tables[table]);
    }

    public void LoadTable(int table, int width, int height, byte[] texels)
    {
        var texture = new Texture2D(width, height, TextureFormat.RGBA32, false, true);
        texture.LoadRawTextureData(texels);
        texture.Apply();
        Replace(table, texture);
    }

    void Replace(int table, Texture texture)
    {
        if (made[table] != null) Object.Destroy(made[table]);
        tables[table] = made[table] = texture;
    }

    public void BeginOn(int number, RenderTexture texture)
    {
        pass = number % (targets.Length - 1);
        target = texture;
        block.Clear();
        SetVec2("target_size", target.width, target.height);
    }

    public void Bind(string uniform, Texture texture) => block.SetTexture(uniform, texture);
    public void BindTable(string uniform, int table) => Bind(uniform, tables[table]);
    public void SetFloat(string uniform, double x) => block.SetFloat(uniform, (float)x);
    public void SetInt(string uniform, double x) => block.SetInteger(uniform, (int)x);
    public void SetVec2(string uniform, double x, double y) => SetVec3(uniform, x, y, 0);
    public void SetVec3(string uniform, double x, double y, double z) => block.SetVector(uniform, new Vector4((float)x, (float)y, (float)z));
    // The block's own SetColor() would turn it into linear light.
    public void SetColor(string uniform, Color c) => SetVec3(uniform, c.r, c.g, c.b);

    // A command buffer keeps a copy of the block.
    public RenderTexture Finish()
    {
        commands.SetRenderTarget(target);
        commands.DrawProcedural(Matrix4x4.identity, material, pass, MeshTopology.Triangles, 3, 1, block);
        return target;
    }

    public void Dispose()
    {
        foreach (var kept in targets) Object.Destroy(kept);
        foreach (var kept in made) Object.Destroy(kept);
        Object.Destroy(material);
    }
}
