// The look as a material for one sprite. AfterglowSprite gives it its tables and its frame.
Shader "Afterglow/Sprite" {
    Properties {
        [PerRendererData] _MainTex ("Sprite", 2D) = "white" {}
        [ToggleUI] _play_keyframes ("Play keyframes", Float) = 1
        _seconds ("Seconds; below 0, the engine's clock", Float) = -1
        // {{properties}}
    }

    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
        Cull Off
        ZWrite Off
        Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha

        Pass {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            Texture2D<float4> _MainTex;
            float4 _MainTex_TexelSize;
            float4 _sprite_frame;
            float _play_keyframes;
            float _seconds;
            // {{uniforms}}

            float sprite_time() {
                return _seconds < 0.0 ? _Time.y : _seconds;
            }

            // A look counts rows from the top, and works on stored sRGB values.
            float4 sheet_at(int2 place) {
                float4 color = _MainTex.Load(int3(place.x, (int)_MainTex_TexelSize.w - 1 - place.y, 0));
                #ifndef UNITY_COLORSPACE_GAMMA
                color.rgb = lerp(color.rgb * 12.92, 1.055 * pow(color.rgb, 1.0 / 2.4) - 0.055, step(0.0031308, color.rgb));
                #endif
                return color;
            }

            // {{body}}

            struct Corner {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float4 tint : COLOR;
            };

            Corner vert(float4 vertex : POSITION, float2 uv : TEXCOORD0, float4 tint : COLOR) {
                Corner corner;
                corner.pos = UnityObjectToClipPos(vertex);
                corner.uv = uv;
                corner.tint = tint;
                return corner;
            }

            float4 frag(Corner place) : SV_Target {
                float2 sheet = _MainTex_TexelSize.zw;
                float4 frame = _sprite_frame.z > 0.0 ? round(_sprite_frame) : float4(0.0, 0.0, sheet);
                sprite_corner = int2(frame.x, sheet.y - frame.y - frame.w);
                sprite_size = int2(frame.zw);
                int2 cell = int2(float2(place.uv.x, 1.0 - place.uv.y) * sheet) - sprite_corner;
                float4 color = sprite_color(clamp(cell, int2(0, 0), sprite_size - 1));
                #ifndef UNITY_COLORSPACE_GAMMA
                color.rgb = lerp(color.rgb / 12.92, pow((color.rgb + 0.055) / 1.055, 2.4), step(0.04045, color.rgb));
                #endif
                return color * place.tint;
            }
            ENDCG
        }
    }
}
