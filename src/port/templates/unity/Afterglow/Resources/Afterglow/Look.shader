// A look from Afterglow. AfterglowLook.cs sets its uniforms and draws its passes in turn.
Shader "Hidden/Afterglow/Look" {
    CGINCLUDE
    #include "UnityCG.cginc"

    float2 target_size;
    SamplerState sampler_linear_clamp;
    ENDCG

    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always

        // {{passes}}

        // In a Linear project, this turns light into the stored sRGB values that the look works
        // on, and its result back into light.
        Pass {
            Name "convert"

            CGPROGRAM
            #pragma target 3.5
            #pragma vertex vert_img
            #pragma fragment frag

            Texture2D<float4> source_texture;
            int decodes;

            float4 frag(v2f_img place) : SV_Target {
                float4 color = saturate(source_texture.Load(int3(place.uv * target_size, 0)));
                float3 c = color.rgb;
                float3 stored = lerp(c * 12.92, 1.055 * pow(c, 1.0 / 2.4) - 0.055, step(0.0031308, c));
                float3 light = lerp(c / 12.92, pow((c + 0.055) / 1.055, 2.4), step(0.04045, c));
                return float4(decodes != 0 ? light : stored, color.a);
            }
            ENDCG
        }
    }
}
