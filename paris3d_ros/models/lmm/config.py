"""The sizes that the model comes in."""

from dataclasses import dataclass, replace
from typing import Any

SEG = "[SEG]"


@dataclass(frozen=True)
class Template:
    """The text round a conversation. Unlike a user's words, it may hold special tokens.

    Attributes:
        before_image: Starts the prompt.
        after_image: The special tokens that close the image.
        first_question: Leads from those to the first question.
        after_question: Leads from a question to its answer.
        end: The token that ends an answer.
        next_question: Leads from that token to a further question.
    """

    before_image: str
    after_image: str
    first_question: str
    after_question: str
    end: str
    next_question: str


@dataclass(frozen=True)
class LmmConfig:
    """What a model is built from. It is stored with the weights.

    Attributes:
        language_model: F of Eq. 1, a hub name or a folder: SmolVLM, LLaVA or a released checkpoint.
        sam: F_enc and F_dec, likewise: SAM or SAM 2. A released checkpoint holds its own,
            and this names its CLIP instead; empty for the one in its config.
        template: Of the prompts.
        language_pixels: The side of the image that F sees.
        sam_pixels: The side of the image that F_enc sees.
        view_pixels: The side of the rendered views.
        lora_rank: Of the adapters on F.
        lora_alpha: Their scale, times the rank.
        lora_targets: The layers that have them.
        whole_vocabulary: Whether every token's embeddings are trained, or only those of [SEG].
        named_parts: Whether answers name the part before each [SEG], as `grammar` writes them.
        longest_answer: In tokens.
        released: Whether `language_model` is in LISA's layout, and sees its authors' renders.
        request: Follows each question.
        neck: Whether a `Neck` gives the decoder its dense prompt.
    """

    language_model: str
    sam: str
    template: Template
    language_pixels: int
    sam_pixels: int = 1024
    view_pixels: int = 512
    lora_rank: int = 8
    lora_alpha: int = 16
    lora_targets: tuple[str, ...] = ("q_proj", "v_proj")
    whole_vocabulary: bool = True
    named_parts: bool = True
    longest_answer: int = 96
    released: bool = False
    request: str = ""
    neck: bool = False

    @classmethod
    def from_header(cls, entry: dict[str, Any]) -> "LmmConfig":
        """The inverse of `dataclasses.asdict`, after a trip through JSON."""
        template, targets = Template(**entry["template"]), tuple(entry["lora_targets"])
        return replace(cls(**entry), template=template, lora_targets=targets)


LLAVA_SYSTEM = (
    "A chat between a curious human and an artificial intelligence assistant. The assistant "
    "gives helpful, detailed, and polite answers to the human's questions."
)
PAPER = LmmConfig(
    "llava-hf/llava-1.5-13b-hf",
    "facebook/sam-vit-huge",
    Template(f"<s>{LLAVA_SYSTEM} USER: ", "", "\n", " ASSISTANT:", "</s>", "USER: "),
    language_pixels=336,
)
# The paper's settings on the small backbones, each at its own resolution.
BASE = LmmConfig(
    "HuggingFaceTB/SmolVLM-256M-Instruct",
    "facebook/sam2.1-hiera-tiny",
    Template(
        "<|im_start|>User:<fake_token_around_image><global-img>",
        "<fake_token_around_image>",
        "",
        "<end_of_utterance>\nAssistant:",
        "<end_of_utterance>",
        "\nUser: ",
    ),
    language_pixels=512,
)
# The same backbones, cut down to train on one CPU core. This is the shipped size.
SMALL = replace(
    BASE,
    template=replace(BASE.template, after_question="<end_of_utterance>", next_question=""),
    language_pixels=256,
    sam_pixels=256,
    view_pixels=256,
    lora_rank=16,
    lora_alpha=32,
    lora_targets=("q_proj", "v_proj", "o_proj", "down_proj"),
    whole_vocabulary=False,
    longest_answer=48,
)

LISA = LmmConfig(
    "xinlai/LISA-13B-llama2-v1",
    "",
    Template(
        f"<s>{LLAVA_SYSTEM} USER: <im_start>", "<im_end>", "\n", " ASSISTANT:", "</s>", "USER: "
    ),
    language_pixels=224,
    view_pixels=800,
    named_parts=False,
    longest_answer=512,
    released=True,
    request=" Please output segmentation mask and explain why.",
)
# Its authors' inference gives it no chat template.
PARIS3D = replace(
    LISA,
    language_model="Amrinkar/PARIS3D",
    template=replace(LISA.template, before_image="<s><im_start>", after_question=""),
)
RELEASED = {"paris3d-13b": PARIS3D, "lisa-13b": LISA}
# What training can start from. The paper fine-tunes LISA, so that is one.
SIZES = {
    "small": SMALL,
    "base": BASE,
    "paper": PAPER,
    "lisa": replace(LISA, named_parts=True, longest_answer=96, request=""),
}
