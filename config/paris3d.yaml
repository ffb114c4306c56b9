# Every parameter of the node, at its default. "Live" ones may be set at any time; the others are
# read on configure.
/**:
  ros__parameters:
    # Configure and activate at start. Set false where a lifecycle manager does that.
    autostart: true

    # compact, lmm (the paper's model), paris3d-13b, lisa-13b, a taught file or a folder of weights.
    model: compact
    # auto (the GPU if there is one), cpu, cuda or "cuda:N".
    device: auto
    # The views rendered of each object. Fewer are faster, and miss more of small parts.
    views: 10
    # A Hugging Face name or a local folder for each backbone. Empty: the one the model names.
    image_backbone: ""
    text_backbone: ""
    # Of the paper's model: auto (half where that is native), float32, or on a GPU 8bit or 4bit.
    precision: auto

    # The sensor_msgs/PointCloud2 inputs. Several are merged through TF, in this order.
    cloud_topics: [points]
    # auto matches whatever the publishers offer. Otherwise reliable or best_effort.
    cloud_reliability: auto
    # auto matches whatever the publishers offer. Otherwise volatile or transient_local.
    cloud_durability: auto
    # Live. Seconds that a request waits for the first cloud of a topic that has a publisher.
    cloud_timeout: 2.0
    # Live. A regular stream is stale after this many missed periods, and no sooner than 2 s.
    # 0: never. A cloud that is published once is never stale.
    stale_periods: 10.0

    # Listen to TF. Without it, up comes from the support plane and nothing can be transformed.
    use_tf: true
    # Live. The frame of the results, unless a request names one. Empty: the first cloud's.
    target_frame: ""
    # A frame whose z axis points up. auto: the first of world, map, odom, base_footprint and
    # base_link that TF connects to the cloud. none, or none connected: the support plane.
    up_frame: auto
    # For one sensor's cloud that was already moved out of its optical frame: that sensor's frame.
    sensor_frame: ""
    # Live. Seconds to wait for a transform at a cloud's stamp.
    tf_timeout: 0.5

    # Live. How many different clouds stay encoded, for scene_id. The least recently used goes.
    kept_scenes: 8
    # Live. How many requests may wait behind the running one. Past that, the status is BUSY.
    max_queued_requests: 32
