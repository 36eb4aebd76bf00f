// Draws the Afterglow Look of each camera that has one, in URP 14 or later. This file is the same for
// every look.

using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.Rendering.Universal;
#if UNITY_6000_0_OR_NEWER
using UnityEngine.Rendering.RenderGraphModule;
#endif

public class AfterglowFeature : ScriptableRendererFeature
{
    LookPass pass;

    public override void Create()
    {
        pass = new LookPass { renderPassEvent = RenderPassEvent.AfterRenderingPostProcessing };
        // This keeps the picture in a texture, where a pass can read it.
        pass.ConfigureInput(ScriptableRenderPassInput.Color);
    }

    public override void AddRenderPasses(ScriptableRenderer renderer, ref RenderingData renderingData)
    {
        bool hasLook = renderingData.cameraData.camera.TryGetComponent(out pass.look) && pass.look.isActiveAndEnabled;
        if (hasLook && Application.isPlaying) renderer.EnqueuePass(pass);
    }

    class LookPass : ScriptableRenderPass
    {
        public AfterglowLook look;

#if UNITY_6000_0_OR_NEWER
        class PassData
        {
            public AfterglowLook look;
            public TextureHandle picture;
        }

        public LookPass() { requiresIntermediateTexture = true; }

        // A look sets its own targets, which only an unsafe pass may do.
        public override void RecordRenderGraph(RenderGraph graph, ContextContainer frame)
        {
            PassData data;
            using (var builder = graph.AddUnsafePass("Afterglow", out data))
            {
                data.look = look;
                data.picture = frame.Get<UniversalResourceData>().activeColorTexture;
                builder.UseTexture(data.picture, AccessFlags.ReadWrite);
                builder.AllowPassCulling(false);
                builder.SetRenderFunc((PassData given, UnsafeGraphContext context) =>
                    given.look.Record(CommandBufferHelpers.GetNativeCommandBuffer(context.cmd), given.picture));
            }
        }
#else
        public override void Execute(ScriptableRenderContext context, ref RenderingData renderingData)
        {
            var commands = CommandBufferPool.Get("Afterglow");
            look.Record(commands, renderingData.cameraData.renderer.cameraColorTargetHandle.rt);
            context.ExecuteCommandBuffer(commands);
            CommandBufferPool.Release(commands);
        }
#endif
    }
}
