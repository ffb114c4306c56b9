"""A blocking client for scripts and planners."""

import secrets
import time
from typing import Any

from numpy.typing import ArrayLike
from rclpy.context import Context
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from sensor_msgs.msg import PointCloud2

from paris3d_ros.errors import Paris3dError
from paris3d_ros.geometry.region import Box, vector
from paris3d_ros.msg import Segmentation
from paris3d_ros.ros.transport import roomy_transport
from paris3d_ros.srv import DescribeParts, SegmentPart

# A client may find a server before the server has found it, and a request sent then can be lost.
SETTLE_SECONDS = 0.15


class NoReply(Paris3dError, TimeoutError):
    """The node is not running, or did not reply in time."""


class Client:
    """Calls the node's services and waits. A refusal is a reply: look at its `status`.

    It has its own context and executor, so it needs no `rclpy.init` and cannot deadlock inside
    one of your callbacks. Use one for each thread.

        with Client() as paris3d:
            result = paris3d.ask("where do I hold it?")
            again = paris3d.ask("and to open it?", scene_id=result.scene_id)

    Args:
        server: The node's name, with its namespace.
        timeout: Seconds that one call may take, waiting for the node to appear included.
    """

    def __init__(self, server: str = "/paris3d", timeout: float = 60.0) -> None:
        self._server, self.timeout = server.rstrip("/"), timeout
        self._context = Context()
        with roomy_transport():
            self._context.init(args=[], initialize_logging=False)
            self._node = Node(
                f"paris3d_client_{secrets.token_hex(4)}",
                context=self._context,
                enable_rosout=False,
                start_parameter_services=False,
            )
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self._node)
        self._settled: dict[Any, set[bytes]] = {}
        self._segment = self._node.create_client(SegmentPart, f"{self._server}/segment")
        self._describe = self._node.create_client(DescribeParts, f"{self._server}/describe")

    def is_ready(self) -> bool:
        """Whether the node has been found. It offers its services once the model is loaded."""
        return bool(self._segment.service_is_ready())

    def ask(
        self,
        query: str,
        *,
        cloud: PointCloud2 | None = None,
        scene_id: str = "",
        box: Box | None = None,
        near: ArrayLike | None = None,
        region_frame: str = "",
        target_frame: str = "",
        follows: str = "",
    ) -> Segmentation:
        """Ask for a part. The arguments are those of srv/SegmentPart.

        Raises:
            NoReply: After `timeout`.
        """
        request = SegmentPart.Request(
            query=query,
            scene_id=scene_id,
            region_frame=region_frame,
            target_frame=target_frame,
            follows=follows,
        )
        if box is not None or near is not None:
            from paris3d_ros.ros import messages  # It brings scipy, which is slow to import.

            request.box = [] if box is None else [messages.box_message(box)]
            request.near = [] if near is None else [messages.point_message(vector(near, "near"))]
        return self._call(self._segment, request, cloud).result

    def describe(
        self, *, cloud: PointCloud2 | None = None, scene_id: str = "", target_frame: str = ""
    ) -> DescribeParts.Response:
        """Name every part of every object."""
        request = DescribeParts.Request(scene_id=scene_id, target_frame=target_frame)
        return self._call(self._describe, request, cloud)

    def close(self) -> None:
        self._executor.shutdown()
        self._node.destroy_node()
        self._context.try_shutdown()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _call(self, service: Any, request: Any, cloud: PointCloud2 | None) -> Any:
        if cloud is not None:
            request.cloud = cloud
        deadline = time.monotonic() + self.timeout
        while not service.service_is_ready():
            if time.monotonic() > deadline:
                raise NoReply(
                    f"{service.srv_name} did not appear within {self.timeout:g} s: "
                    "is paris3d_node running, with this ROS_DOMAIN_ID?"
                )
            time.sleep(0.02)
        future = self._send(service, request)
        while not future.done():
            # A node that was killed seems to be there for some seconds, while the next one starts.
            if self._servers() - self._settled[service]:
                service.remove_pending_request(future)
                future = self._send(service, request)
            if time.monotonic() > deadline or not service.service_is_ready():
                service.remove_pending_request(future)
                late = time.monotonic() > deadline
                cause = f"did not reply within {self.timeout:g} s" if late else "went away"
                raise NoReply(f"{service.srv_name} {cause}")
            self._executor.spin_once(0.1)  # Short, so that Ctrl-C is heard.
        return future.result()

    def _send(self, service: Any, request: Any) -> Any:
        if (servers := self._servers()) != self._settled.get(service):
            self._settled[service] = servers
            time.sleep(SETTLE_SECONDS)
        return service.call_async(request)

    def _servers(self) -> set[bytes]:
        """Each run of the node, by the subscription that it makes just before its services."""
        topic = self._node.resolve_topic_name(f"{self._server}/query")
        found = self._node.get_subscriptions_info_by_topic(topic)
        name = self._server.rpartition("/")[2]
        return {bytes(one.endpoint_gid) for one in found if one.node_name == name}
