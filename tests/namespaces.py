"""Tests online parties between network namespaces. It needs Linux and root, and sends nothing outside them.

scripts/test-online runs it, as: namespaces.py SNAKE IROH_RELAY [ROUNDS [TEST...]]

Each machine is a namespace whose only link is a TUN device. This script is the network between those devices,
so it sees every packet, and can delay or lose it.
"""
import collections, fcntl, heapq, itertools, json, os, random, select, socket, struct, subprocess, sys, tempfile, threading, time

TUNSETIFF, TUN_WITHOUT_HEADER = 0x400454CA, 0x1001
MDNS, NAME_SERVER = "224.0.0.251", "192.0.2.53"
TCP, UDP = socket.IPPROTO_TCP, socket.IPPROTO_UDP
LONGEST_ROUND = {"last-snake": 90, "together": 680}  # in seconds
Packet = collections.namedtuple("Packet", "sender to protocol port size")

# Answers that every name has the IPv4 address 192.0.2.9, and no other.
NAME_SERVER_PROGRAM = r"""
import socket
server = socket.socket(type=socket.SOCK_DGRAM)
server.bind(("", 53))
print("ready", flush=True)
while True:
    query, asker = server.recvfrom(512)
    question = query[12:query.index(0, 12) + 5]
    is_ipv4 = question.endswith(b"\0\1\0\1")
    answer = bytes.fromhex("c00c 0001 0001 0000003c 0004 c0000209") if is_ipv4 else b""
    server.sendto(query[:2] + bytes([0x81, 0x80, 0, 1, 0, is_ipv4, 0, 0, 0, 0]) + question + answer, asker)
"""


def run(*words):
    subprocess.run(words, check=True)


class Network:
    def __init__(self):
        self.devices, self.packets, self.processes, self.names = {}, [], [], []
        self.delay, self.loss, self.is_open = 0.0, 0.0, True
        self.extra_delay_to = {}
        self.folder = tempfile.TemporaryDirectory()

    def __enter__(self):
        self.carrier = threading.Thread(target=self.carry)
        self.carrier.start()
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()
        self.is_open = False
        self.carrier.join()
        for device in self.devices.values():
            os.close(device)
        for name in self.names:
            run("ip", "netns", "delete", name)
        self.folder.cleanup()

    def namespace(self, name):
        run("ip", "netns", "add", name)
        self.names.append(name)
        run("ip", "-n", name, "link", "set", "lo", "up")
        self.set(name, "ipv6/conf/default/disable_ipv6")
        return name

    def set(self, name, switch):
        run("ip", "netns", "exec", name, "sh", "-c", f"[ ! -e /proc/sys/net/{switch} ] || echo 1 > /proc/sys/net/{switch}")

    def machine(self, number):
        """A machine at 192.0.2.NUMBER, an address that is set aside for examples."""
        name, address = self.namespace(f"machine{number}"), f"192.0.2.{number}"
        device = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH", b"wire", TUN_WITHOUT_HEADER))
        run("ip", "link", "set", "wire", "netns", name)
        run("ip", "-n", name, "address", "add", f"{address}/24", "dev", "wire")
        run("ip", "-n", name, "link", "set", "wire", "up", "multicast", "on")
        run("ip", "-n", name, "route", "add", "default", "via", "192.0.2.254")
        self.devices = {**self.devices, address: device}
        return name

    def without_gateway(self, number):
        name = self.machine(number)
        run("ip", "-n", name, "route", "delete", "default")
        return name

    def under_vpn(self, number):
        """A machine whose default route leads into a tunnel, and so past its own network."""
        name, far_end = self.without_gateway(number), self.namespace(f"vpn{number}")
        run("ip", "-n", name, "link", "add", "tunnel", "type", "veth", "peer", "name", "tunnel", "netns", far_end)
        for where, address in (name, f"10.8.{number}.2/24"), (far_end, f"10.8.{number}.1/24"):
            run("ip", "-n", where, "address", "add", address, "dev", "tunnel")
            run("ip", "-n", where, "link", "set", "tunnel", "up")
        run("ip", "-n", name, "route", "add", "default", "via", f"10.8.{number}.1")
        return name

    def behind_nat(self, number):
        """A machine that can be reached only by answering it. Every such machine has the same address."""
        router, name = self.machine(number), self.namespace(f"home{number}")
        run("ip", "-n", router, "link", "add", "inside", "type", "veth", "peer", "name", "cable", "netns", name)
        for where, link, address in (router, "inside", "10.0.0.1/24"), (name, "cable", "10.0.0.2/24"):
            run("ip", "-n", where, "address", "add", address, "dev", link)
            run("ip", "-n", where, "link", "set", link, "up")
        run("ip", "-n", name, "route", "add", "default", "via", "10.0.0.1")
        self.set(router, "ipv4/ip_forward")
        rule = "chain out { type nat hook postrouting priority srcnat; oifname wire masquerade; };"
        run("ip", "netns", "exec", router, "nft", f"table ip nat {{ {rule} }}")
        return name

    def carry(self):
        chance, on_the_way, order = random.Random(1), [], itertools.count()
        while self.is_open:
            wait = on_the_way[0][0] - time.monotonic() if on_the_way else 0.05
            for device in select.select(self.devices.values(), [], [], max(wait, 0))[0]:
                packet = os.read(device, 65536)
                sender, to = socket.inet_ntoa(packet[12:16]), socket.inet_ntoa(packet[16:20])
                port = int.from_bytes(packet[22:24], "big") if packet[9] in (TCP, UDP) else None
                self.packets.append(Packet(sender, to, packet[9], port, len(packet)))
                arrival = time.monotonic() + self.delay + self.extra_delay_to.get(to, 0)
                for address, other in self.devices.items():
                    if other != device and to in (address, MDNS) and chance.random() >= self.loss:
                        heapq.heappush(on_the_way, (arrival, next(order), other, packet))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                os.write(*heapq.heappop(on_the_way)[2:])

    def start(self, machine, *words):
        environment = {key: value for key, value in os.environ.items() if not key.startswith("SNAKE_")}
        command = ["ip", "netns", "exec", machine, *words]
        self.processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment))
        return self.processes[-1]

    def snake(self, machine, arguments, relay="none"):
        return self.start(machine, SNAKE, *arguments.split(), "--relay", relay, "--data-dir", self.folder.name)

    def relay(self, number):
        self.start(self.machine(number), RELAY, "--dev")
        return f"http://192.0.2.{number}:3340"

    def contacted_by(self, *senders):
        """The address, protocol and port of everything that these machines have sent to over TCP or UDP."""
        sent = (packet for packet in list(self.packets) if packet.sender in senders and packet.port)
        return {(packet.to, packet.protocol, packet.port) for packet in sent}

    def cramped_level(self):
        path = os.path.join(self.folder.name, "cramped.txt")
        with open(path, "w") as file:
            file.write("#######\n#>....#\n#.....#\n#....<#\n#######\n")
        return path


def invitation_of(host):
    return json.loads(host.stdout.readline())["invitation"]


def lines_of(process, seconds=120):
    output, _ = process.communicate(timeout=seconds)
    assert process.returncode == 0, f"{process.args} failed"
    return [json.loads(line) for line in output.splitlines()]


def agreed_rounds(processes, rounds, seconds_each=LONGEST_ROUND["last-snake"]):
    ends = [lines_of(process, seconds_each * rounds + 30) for process in processes]
    results = [[(end["steps"], end["checksum"], end["finished"]) for end in own] for own in ends]
    assert len(results[0]) == rounds and all(own == results[0] for own in results), results
    return ends


def with_no_relay_only_the_players_hear_anything(network):
    home, away = network.machine(1), network.machine(2)
    host = network.snake(home, f"host --headless --level {network.cramped_level()}")
    invitation = invitation_of(host)
    time.sleep(3)
    assert not network.packets, network.packets
    agreed_rounds([network.snake(away, f"join {invitation} --headless"), host], 1)
    assert {packet.to for packet in network.packets} == {"192.0.2.1", "192.0.2.2"}, set(network.packets)


def a_window_sends_nothing_until_the_player_asks(network):
    play = f"timeout 8 {SNAKE} play --autopilot --trace --data-dir {network.folder.name}"
    output, _ = network.start(network.machine(1), "xvfb-run", "-a", *play.split()).communicate(timeout=60)
    assert '"step"' in output and not network.packets, (output, network.packets)


def a_game_on_the_same_network_is_listed(network):
    home, away = network.machine(1), network.machine(2)
    invitation_of(network.snake(home, "host --headless --announce --name Home"))
    assert [game["name"] for game in lines_of(network.snake(away, "join --headless"))] == ["Home"]
    assert all(packet.to.startswith("224.0.0.") for packet in network.packets), set(network.packets)


def list_and_join(network, home, away):
    host = network.snake(home, f"host --headless --announce --name Home --level {network.cramped_level()}")
    invitation = invitation_of(host)
    games = lines_of(network.snake(away, "join --headless"))
    assert [game["name"] for game in games] == ["Home"], games
    # A listing holds no secret, so the host's own refusal is what shows that its address leads there.
    knock = ["ip", "netns", "exec", away, SNAKE, "join", games[0]["invitation"], "--headless", "--relay", "none"]
    answer = subprocess.run([*knock, "--data-dir", network.folder.name], capture_output=True, text=True, timeout=60)
    assert "only those who have its invitation" in answer.stderr, answer.stderr
    agreed_rounds([network.snake(away, f"join {invitation} --headless"), host], 1)


def a_game_is_found_with_no_gateway(network):
    list_and_join(network, network.without_gateway(1), network.without_gateway(2))


def a_game_is_found_under_a_vpn(network):
    list_and_join(network, network.under_vpn(1), network.under_vpn(2))


def a_game_is_listed_on_a_network_that_its_host_joins_later(network):
    home, away = network.under_vpn(1), network.machine(2)
    run("ip", "-n", home, "address", "flush", "dev", "wire")
    invitation_of(network.snake(home, "host --headless --announce --name Home"))
    run("ip", "-n", home, "address", "add", "192.0.2.1/24", "dev", "wire")
    assert [game["name"] for game in lines_of(network.snake(away, "join --headless"))] == ["Home"]


def four_players_agree_at_150_ms_and_2_percent_loss(network, rule="last-snake"):
    network.delay, network.loss = 0.075, 0.02
    machines = [network.machine(number) for number in range(1, 5)]
    host = network.snake(machines[0], f"host --headless --rule {rule} --players 4 --rounds {ROUNDS} --seed 1")
    invitation, began = invitation_of(host), time.monotonic()
    guests = [network.snake(machine, f"join {invitation} --headless") for machine in machines[1:]]
    ends = [end for own in agreed_rounds([*guests, host], ROUNDS, LONGEST_ROUND[rule]) for end in own]
    rate = sum(packet.size for packet in network.packets) / (time.monotonic() - began) / len(guests)
    worst = max(end["worst_rollback_us"] for end in ends)
    print(f"  {ROUNDS} rounds, {rate:.0f} bytes a second for each guest, worst rollback {worst} µs")
    assert rate < 10_000, rate


def four_players_agree_among_creatures(network):
    four_players_agree_at_150_ms_and_2_percent_loss(network, "together")


def players_behind_separate_nats_contact_only_the_name_server_the_relay_and_each_other(network):
    network.relay(9)
    network.start(network.machine(53), sys.executable, "-c", NAME_SERVER_PROGRAM).stdout.readline()
    home, away = network.behind_nat(1), network.behind_nat(2)
    host = network.snake(home, f"host --headless --level {network.cramped_level()}", "http://relay.example:3340")
    # The guest has no need of its own relay, at which nobody answers.
    guest = network.snake(away, f"join {invitation_of(host)} --headless", "http://192.0.2.8:3340")
    agreed_rounds([guest, host], 1)
    players = "192.0.2.1", "192.0.2.2"
    others = {contact for contact in network.contacted_by(*players) if contact[0] not in players}
    assert others == {(NAME_SERVER, UDP, 53), ("192.0.2.9", TCP, 3340), ("192.0.2.9", UDP, 7842)}, others


def no_other_name_server_is_asked_when_the_systems_is_silent(network):
    network.snake(network.machine(1), "host --headless", "public")
    time.sleep(7)
    assert {packet.to for packet in network.packets} == {NAME_SERVER}, network.contacted_by("192.0.2.1")


def an_invitation_still_works_when_another_relay_has_become_nearer(network):
    relays = f"{network.relay(8)},{network.relay(9)}"
    home, away = network.behind_nat(1), network.behind_nat(2)
    network.extra_delay_to = {"192.0.2.8": 0.05, "192.0.2.9": 0.4}
    host = network.snake(home, f"host --headless --level {network.cramped_level()}", relays)
    invitation = invitation_of(host)
    # The first measurements of both relays are over by then.
    time.sleep(3)
    network.extra_delay_to = {"192.0.2.8": 0.1}
    network.packets.clear()
    # A new address makes iroh measure at once. It would hang up on a relay a minute after leaving it.
    run("ip", "-n", home, "address", "add", "10.0.0.3/24", "dev", "cable")
    time.sleep(5 if ROUNDS == 1 else 130)
    agreed_rounds([network.snake(away, f"join {invitation} --headless", "public"), host], 1)
    contacted = network.contacted_by("192.0.2.1")
    assert ("192.0.2.9", UDP, 7842) not in contacted, contacted


if "IS_ISOLATED" not in os.environ:
    # Even the devices' first moments, and the namespaces' names, are then the script's own.
    inner = 'mkdir -p /run/netns && mount -t tmpfs none /run/netns && IS_ISOLATED=1 exec "$@"'
    os.execvp("unshare", ["unshare", "--net", "--mount", "sh", "-c", inner, "sh", sys.executable, *sys.argv])

SNAKE, RELAY = map(os.path.abspath, sys.argv[1:3])
ROUNDS = int(sys.argv[3]) if sys.argv[3:] else 1
with tempfile.NamedTemporaryFile("w") as resolver_settings:
    print("nameserver", NAME_SERVER, file=resolver_settings, flush=True)
    run("mount", "--bind", resolver_settings.name, "/etc/resolv.conf")
    for test in [
        with_no_relay_only_the_players_hear_anything,
        a_window_sends_nothing_until_the_player_asks,
        a_game_on_the_same_network_is_listed,
        a_game_is_found_with_no_gateway,
        a_game_is_found_under_a_vpn,
        a_game_is_listed_on_a_network_that_its_host_joins_later,
        four_players_agree_at_150_ms_and_2_percent_loss,
        four_players_agree_among_creatures,
        players_behind_separate_nats_contact_only_the_name_server_the_relay_and_each_other,
        no_other_name_server_is_asked_when_the_systems_is_silent,
        an_invitation_still_works_when_another_relay_has_become_nearer,
    ]:
        if not sys.argv[4:] or any(word in test.__name__ for word in sys.argv[4:]):
            print(test.__name__.replace("_", " "), flush=True)
            with Network() as network:
                test(network)
