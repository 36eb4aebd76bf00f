// {{title}}.
Pass {
    Name "{{name}}"

    CGPROGRAM
    #pragma target 3.5
    #pragma vertex vert
    #pragma fragment frag

    // {{body}}

    float4 frag(v2f_img place) : SV_Target {
        return shade((int2)(float2(place.uv.x, 1.0 - place.uv.y) * target_size));
    }
    ENDCG
}
