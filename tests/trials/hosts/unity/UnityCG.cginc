// What the ports take from Unity's file of this name.
struct v2f_img {
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
};

float4 _Time;

float4 UnityObjectToClipPos(float4 vertex) {
    return vertex;
}
