// Addressing for a data texture: a large array stored in the rows of a 2D texture.
// Mirrors `DataTexture`.

// Base-2 logarithm of the row length in texels.
const DATA_TEXTURE_ROW_BITS = 11u;

// Returns the texel coordinates of element `index`.
fn get_data_texel(index: u32) -> vec2u {
    return vec2u(index & ((1u << DATA_TEXTURE_ROW_BITS) - 1u), index >> DATA_TEXTURE_ROW_BITS);
}
