# The answer to one query, on the one object that fits it best.
# Indices address the input cloud in row-major order, invalid points counted.

uint8 OK=0                # The part was found
uint8 NOT_FOUND=1         # There is no such part; explanation says what is there
uint8 INVALID_REQUEST=2   # The query is empty, or the region is malformed
uint8 INVALID_CLOUD=3     # The cloud is malformed or holds nothing to segment
uint8 TOO_LARGE=4         # The query or the cloud is past a limit
uint8 NO_CLOUD=5          # No cloud has arrived
uint8 STALE_CLOUD=6       # The stream has stopped
uint8 UNKNOWN_SCENE=7     # The scene_id or answer_id is not one that the node still keeps
uint8 NO_TRANSFORM=8      # A transform that is needed is not in TF
uint8 BUSY=9              # The request queue is full
uint8 CANCELLED=10        # The goal was cancelled
uint8 INACTIVE=11         # The node is not in the active state
uint8 MODEL_ERROR=12      # The model did not load, or the GPU is out of memory
uint8 INTERNAL_ERROR=13   # A bug; the node's log has the traceback

# The stamp of the cloud that was used, and the frame of every position below.
std_msgs/Header header

uint8 status
string query                  # The query that this answers
bool found                    # True exactly when status is OK
string label                  # The part's name, "handle"
float32 confidence            # 0 to 1; with NOT_FOUND, that there is no such part
string explanation            # Why this part; after a failure, the cause and the remedy
string scene_id               # Send it back to ask about this same cloud
string answer_id              # Send it back as follows; empty if the model holds no conversation

uint32[] indices              # The part's points, ascending
float32[] scores              # 0 to 1, one for each of indices
Instance[] instances          # The part's separate pieces, largest first

string object_label           # What the object looks like, "mug"
uint32[] object_indices       # The whole object
uint32[] avoid_indices        # What the query said to keep off

# The input's own points at indices, object_indices and avoid_indices, with x, y, z and rgb.
sensor_msgs/PointCloud2 part_cloud
sensor_msgs/PointCloud2 object_cloud
sensor_msgs/PointCloud2 avoid_cloud

Part[] candidates             # The other objects that fit the query, best first
Source[] sources              # Where the points came from, in the order of the indices

float32 cloud_age             # Seconds from the arrival of the oldest source to this reply
float32 processing_time       # Seconds from the arrival of the request to this reply
