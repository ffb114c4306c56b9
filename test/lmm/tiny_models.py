"""Random checkpoints of each architecture, small enough to build for every test run."""

import io
import json

import torch
import transformers as hf
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from paris3d_ros.corpus.loading import load_kinds

LLAMA = {
    "hidden_size": 48, "intermediate_size": 96, "num_hidden_layers": 2, "num_attention_heads": 4,
    "num_key_value_heads": 4, "rms_norm_eps": 1e-5, "max_position_embeddings": 4096,
}  # fmt: skip
TOWER = {
    "hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2,
    "image_size": 32, "patch_size": 8,
}  # fmt: skip
SPECIAL = [
    "<|im_start|>", "<fake_token_around_image>", "<global-img>", "<image>", "<end_of_utterance>",
    "<s>", "</s>",
]  # fmt: skip


def byte_tokenizer():
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({c: i for i, c in enumerate(alphabet)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(SPECIAL)
    return tokenizer


def write_lmm(folder, family):
    tokenizer = byte_tokenizer()
    text = {**LLAMA, "model_type": "llama", "vocab_size": tokenizer.get_vocab_size()}
    if family == "smolvlm":
        config = hf.Idefics3Config(
            text_config=text, vision_config=TOWER, scale_factor=2, pad_token_id=0
        )
    else:
        tower = {**TOWER, "model_type": "clip_vision_model"}
        config = hf.LlavaConfig(text_config=text, vision_config=tower)
    torch.manual_seed(0)
    hf.AutoModelForImageTextToText.from_config(config).save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))
    return str(folder)


def write_sam(folder, family):
    torch.manual_seed(0)
    decoder = {"hidden_size": 32, "mlp_dim": 32, "iou_head_hidden_dim": 8, "num_attention_heads": 2}
    heads = {
        "prompt_encoder_config": {"hidden_size": 32, "image_size": 64},
        "mask_decoder_config": decoder,
    }
    if family == "sam":
        vision = {**TOWER, "image_size": 64, "patch_size": 16, "output_channels": 32}
        vision |= {"num_pos_feats": 16, "window_size": 2, "mlp_dim": 32, "initializer_range": 0.02}
        sam = hf.SamModel(hf.SamConfig(vision_config=vision, **heads))
    else:
        hiera = {
            "model_type": "sam2_hiera_det_model", "hidden_size": 4, "blocks_per_stage": [1] * 4,
            "embed_dim_per_stage": [4, 8, 16, 32], "global_attention_blocks": [],
            "num_attention_heads_per_stage": [1] * 4, "window_size_per_stage": [4, 4, 2, 2],
        }  # fmt: skip
        vision = {
            "backbone_config": hiera,
            "backbone_channel_list": [32, 16, 8, 4],
            "fpn_hidden_size": 32,
        }
        sam = hf.Sam2Model(hf.Sam2Config(vision_config=vision, **heads))
    # transformers starts weights so small that no image would reach the mask.
    for layer in sam.modules():
        if isinstance(layer, torch.nn.Linear | torch.nn.Conv2d | torch.nn.ConvTranspose2d):
            layer.reset_parameters()
    sam.save_pretrained(folder)
    return str(folder)


def original_sam_state(width=16, hidden=32):
    """A SAM for 64 px images, with the segment-anything package's keys."""
    shapes = {}

    def layer(name, *shape, bias=0):
        shapes[f"{name}.weight"] = shape
        if bias is not None:
            shapes[f"{name}.bias"] = (shape[bias],)

    def attention(name, inner):
        for projection in "qkv":
            layer(f"{name}.{projection}_proj", inner, hidden)
        layer(f"{name}.out_proj", hidden, inner)

    def block(name, size, norms):
        layer(f"{name}.mlp.lin1", 64, size)
        layer(f"{name}.mlp.lin2", size, 64)
        for number in range(1, norms + 1):
            layer(f"{name}.norm{number}", size)

    shapes["image_encoder.pos_embed"] = 1, 4, 4, width
    layer("image_encoder.patch_embed.proj", width, 3, 16, 16)
    for number, window in enumerate((2, 4)):
        block(name := f"image_encoder.blocks.{number}", width, 2)
        layer(f"{name}.attn.qkv", 3 * width, width)
        layer(f"{name}.attn.proj", width, width)
        shapes |= {f"{name}.attn.rel_pos_{axis}": (2 * window - 1, width // 2) for axis in "hw"}
    layer("image_encoder.neck.0", hidden, width, 1, 1, bias=None)
    layer("image_encoder.neck.2", hidden, hidden, 3, 3, bias=None)
    for name in ("image_encoder.neck.1", "image_encoder.neck.3"):
        layer(name, hidden)

    shapes["prompt_encoder.pe_layer.positional_encoding_gaussian_matrix"] = 2, hidden // 2
    for name in (
        "not_a_point_embed",
        "no_mask_embed",
        *(f"point_embeddings.{n}" for n in range(4)),
    ):
        layer(f"prompt_encoder.{name}", 1, hidden, bias=None)
    downscaling = {0: (4, 1, 2, 2), 1: (4,), 3: (16, 4, 2, 2), 4: (16,), 6: (hidden, 16, 1, 1)}
    for number, shape in downscaling.items():
        layer(f"prompt_encoder.mask_downscaling.{number}", *shape)

    for number in range(2):
        block(name := f"mask_decoder.transformer.layers.{number}", hidden, 4)
        attention(f"{name}.self_attn", hidden)
        attention(f"{name}.cross_attn_token_to_image", hidden // 2)
        attention(f"{name}.cross_attn_image_to_token", hidden // 2)
    attention("mask_decoder.transformer.final_attn_token_to_image", hidden // 2)
    layer("mask_decoder.transformer.norm_final_attn", hidden)
    layer("mask_decoder.iou_token", 1, hidden, bias=None)
    layer("mask_decoder.mask_tokens", 4, hidden, bias=None)
    layer("mask_decoder.output_upscaling.0", hidden, hidden // 4, 2, 2, bias=1)
    layer("mask_decoder.output_upscaling.1", hidden // 4)
    layer("mask_decoder.output_upscaling.3", hidden // 4, hidden // 8, 2, 2, bias=1)
    for name in ("iou_prediction_head", *(f"output_hypernetworks_mlps.{n}" for n in range(4))):
        for number, size in enumerate((hidden, hidden, 4)):
            layer(f"mask_decoder.{name}.layers.{number}", size, hidden)
    generator = torch.Generator().manual_seed(0)
    return {name: 0.3 * torch.randn(shape, generator=generator) for name, shape in shapes.items()}


def write_released(folder, clip_folder):
    """LISA's layout: a flat config, pickled shards with no CLIP, and a SentencePiece model."""
    import sentencepiece

    pieces = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(load_kinds()["mug"].parts["body"].ask), model_writer=pieces,
        model_type="bpe", vocab_size=400, byte_fallback=True, normalization_rule_name="identity",
        remove_extra_whitespaces=False, minloglevel=2,
    )  # fmt: skip
    (folder / "tokenizer.model").write_bytes(pieces.getvalue())
    torch.manual_seed(0)
    text = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
    clip = hf.CLIPConfig(text_config=text | {"num_attention_heads": 2}, vision_config=TOWER)
    hf.CLIPModel(clip).save_pretrained(clip_folder)

    width = LLAMA["hidden_size"]
    state = dict(hf.LlamaForCausalLM(hf.LlamaConfig(**LLAMA, vocab_size=403)).state_dict())
    state["model.layers.0.self_attn.rotary_emb.inv_freq"] = torch.ones(6)
    linears = {
        "mm_projector": (TOWER["hidden_size"], width),
        "text_hidden_fcs.0.0": (width, width),
        "text_hidden_fcs.0.2": (width, 32),
    }
    for name, sizes in linears.items():
        state |= torch.nn.Linear(*sizes).state_dict(prefix=f"model.{name}.")
    state |= {f"model.visual_model.{name}": value for name, value in original_sam_state().items()}
    shard_of = {name: f"pytorch_model-0000{1 + n % 2}-of-00002.bin" for n, name in enumerate(state)}
    for shard in set(shard_of.values()):
        torch.save({k: v for k, v in state.items() if shard_of[k] == shard}, folder / shard)

    files = {
        "pytorch_model.bin.index.json": {"metadata": {}, "weight_map": shard_of},
        "added_tokens.json": {"[SEG]": 400, "<im_start>": 401, "<im_end>": 402},
        "tokenizer_config.json": {
            "tokenizer_class": "LlamaTokenizer", "legacy": True, "bos_token": "<s>",
            "eos_token": "</s>", "unk_token": "<unk>", "pad_token": "<unk>",
        },
        "config.json": {
            **LLAMA, "architectures": ["LISAForCausalLM"], "model_type": "llava", "out_dim": 32,
            "vocab_size": 403, "mm_hidden_size": TOWER["hidden_size"], "use_cache": False,
            "vision_tower": str(clip_folder), "mm_vision_select_layer": -2,
        },
    }  # fmt: skip
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content))
    return state
