// Shows AfterglowLook's result, as the material of URP's Full Screen Pass Renderer Feature.
Shader "Afterglow/Present" {
    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always

        Pass {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _AfterglowResult;

            // URP draws one triangle, without vertices.
            v2f_img vert(uint id : SV_VertexID) {
                v2f_img corner = (v2f_img)0;
                corner.uv = float2((id << 1) & 2, id & 2);
                corner.pos = float4(corner.uv * 2.0 - 1.0, 0.5, 1.0);
                #if UNITY_UV_STARTS_AT_TOP
                corner.uv.y = 1.0 - corner.uv.y;
                #endif
                return corner;
            }

            float4 frag(v2f_img place) : SV_Target {
                return tex2D(_AfterglowResult, place.uv);
            }
            ENDCG
        }
    }
}
