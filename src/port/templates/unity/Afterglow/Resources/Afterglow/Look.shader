// A look from Afterglow. AfterglowLook sets its uniforms and draws its passes in turn.
Shader "Hidden/Afterglow/Look" {
    CGINCLUDE
    #include "UnityCG.cginc"

    float2 target_size;

    // One triangle, without vertices, covers the target.
    v2f_img vert(uint id : SV_VertexID) {
        v2f_img corner = (v2f_img)0;
        corner.uv = float2((id << 1) & 2, id & 2);
        corner.pos = float4(corner.uv * 2.0 - 1.0, 0.5, 1.0);
        #if UNITY_UV_STARTS_AT_TOP
        corner.uv.y = 1.0 - corner.uv.y;
        #endif
        return corner;
    }
    ENDCG

    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always

        // {{passes}}
    }
}
