// As much of URP's API as the renderer feature calls, with and without the render graph.

using System;
using UnityEngine.Rendering.RenderGraphModule;

namespace UnityEngine.Rendering
{
    public class RTHandle { public RenderTexture rt; }

    public class ContextContainer
    {
        public object item;
        public T Get<T>() => (T)item;
    }

    public static class CommandBufferPool
    {
        public static CommandBuffer Get(string name) => new CommandBuffer();
        public static void Release(CommandBuffer commands) { }
    }

    public class UnsafeCommandBuffer { }
    public static class CommandBufferHelpers { public static CommandBuffer GetNativeCommandBuffer(UnsafeCommandBuffer commands) => new CommandBuffer(); }
}

namespace UnityEngine.Rendering.RenderGraphModule
{
    public enum AccessFlags { ReadWrite }
    public class UnsafeGraphContext { public UnsafeCommandBuffer cmd; }
    public delegate void BaseRenderFunc<Data, Context>(Data data, Context context);

    public struct TextureHandle
    {
        public RenderTexture texture;
        public static implicit operator RenderTexture(TextureHandle handle) => handle.texture;
    }

    public class Builder : IDisposable
    {
        public object data;
        public void UseTexture(TextureHandle texture, AccessFlags access) { }
        public void AllowPassCulling(bool allowed) { }
        public void SetRenderFunc<Data>(BaseRenderFunc<Data, UnsafeGraphContext> render) => render((Data)data, new UnsafeGraphContext());
        public void Dispose() { }
    }

    public class RenderGraph
    {
        public Builder AddUnsafePass<Data>(string name, out Data data) where Data : class, new() => new Builder { data = data = new Data() };
    }
}

namespace UnityEngine.Rendering.Universal
{
    public enum RenderPassEvent { AfterRenderingPostProcessing }
    public enum ScriptableRenderPassInput { Color }
    public struct CameraData { public Camera camera; public ScriptableRenderer renderer; }
    public struct RenderingData { public CameraData cameraData; }
    public class UniversalResourceData { public TextureHandle activeColorTexture; }

    public abstract class ScriptableRendererFeature
    {
        public abstract void Create();
        public abstract void AddRenderPasses(ScriptableRenderer renderer, ref RenderingData data);
    }

    public abstract class ScriptableRenderPass
    {
        public RenderPassEvent renderPassEvent;
        public bool requiresIntermediateTexture;
        public void ConfigureInput(ScriptableRenderPassInput input) { }
        public virtual void RecordRenderGraph(RenderGraph graph, ContextContainer frame) { }
        public virtual void Execute(ScriptableRenderContext context, ref RenderingData data) { }
    }

    public class ScriptableRenderer
    {
        public RTHandle cameraColorTargetHandle;

        /// <summary>Runs it at once, in whichever way it has.</summary>
        public void EnqueuePass(ScriptableRenderPass pass)
        {
            var picture = new TextureHandle { texture = cameraColorTargetHandle.rt };
            pass.RecordRenderGraph(new RenderGraph(), new ContextContainer { item = new UniversalResourceData { activeColorTexture = picture } });
            var data = new RenderingData { cameraData = { renderer = this } };
            pass.Execute(new ScriptableRenderContext(), ref data);
        }
    }
}
