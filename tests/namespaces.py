"""Tests online parties between network namespaces. It needs Linux and root, and sends nothing outside them.

scripts/test-online runs it, as: namespaces.py SNAKE IROH_RELAY [ROUNDS]

Each machine is a namespace whose only link is a TUN device. This script is the network between those devices,
so it sees every packet, and can delay or lose it.
"""
import fcntl, heapq, json, os, random, select, socket, struct, subprocess, sys, tempfile, threading, time

TUNSETIFF, TUN_WITHOUT_HEADER = 0x400454CA, 0x1001
MDNS = "224.0.0.251"


def run(*words):
    subprocess.run(words, check=True)


class Network:
    def __init__(self):
        self.devices, self.packets, self.processes, self.names = {}, [], [], []
        self.delay, self.loss, self.is_open = 0.0, 0.0, True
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
        chance, on_the_way = random.Random(1), []
        while self.is_open:
            wait = on_the_way[0][0] - time.monotonic() if on_the_way else 0.05
            for device in select.select(self.devices.values(), [], [], max(wait, 0))[0]:
                packet = os.read(device, 65536)
                to = socket.inet_ntoa(packet[16:20])
                self.packets.append((to, len(packet)))
                for address, other in self.devices.items():
                    if other != device and to in (address, MDNS) and chance.random() >= self.loss:
                        heapq.heappush(on_the_way, (time.monotonic() + self.delay, other, packet))
            while on_the_way and on_the_way[0][0] <= time.monotonic():
                os.write(*heapq.heappop(on_the_way)[1:])

    def start(self, machine, *words):
        environment = {key: value for key, value in os.environ.items() if not key.startswith("SNAKE_")}
        command = ["ip", "netns", "exec", machine, *words]
        self.processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment))
        return self.processes[-1]

    def snake(self, machine, arguments, relay="none"):
        return self.start(machine, SNAKE, *arguments.split(), "--relay", relay, "--data-dir", self.folder.name)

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


def agreed_rounds(processes, rounds):
    ends = [lines_of(process, 90 * rounds + 30) for process in processes]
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
    assert {to for to, _ in network.packets} == {"192.0.2.1", "192.0.2.2"}, set(network.packets)


def a_window_sends_nothing_until_the_player_asks(network):
    play = f"timeout 8 {SNAKE} play --autopilot --trace --data-dir {network.folder.name}"
    output, _ = network.start(network.machine(1), "xvfb-run", "-a", *play.split()).communicate(timeout=60)
    assert '"step"' in output and not network.packets, (output, network.packets)


def a_game_on_the_same_network_is_listed(network):
    home, away = network.machine(1), network.machine(2)
    invitation_of(network.snake(home, "host --headless --announce --name Home"))
    assert [game["name"] for game in lines_of(network.snake(away, "join --headless"))] == ["Home"]
    assert all(to.startswith("224.0.0.") for to, _ in network.packets), set(network.packets)


def four_players_agree_at_150_ms_and_2_percent_loss(network):
    network.delay, network.loss = 0.075, 0.02
    machines = [network.machine(number) for number in range(1, 5)]
    host = network.snake(machines[0], f"host --headless --players 4 --rounds {ROUNDS} --seed 1")
    invitation, began = invitation_of(host), time.monotonic()
    guests = [network.snake(machine, f"join {invitation} --headless") for machine in machines[1:]]
    ends = [end for own in agreed_rounds([*guests, host], ROUNDS) for end in own]
    rate = sum(size for _, size in network.packets) / (time.monotonic() - began) / len(guests)
    worst = max(end["worst_rollback_us"] for end in ends)
    print(f"  {ROUNDS} rounds, {rate:.0f} bytes a second for each guest, worst rollback {worst} µs")


def two_players_meet_from_behind_separate_nats(network):
    relay = "http://192.0.2.9:3340"
    network.start(network.machine(9), RELAY, "--dev")
    home, away = network.behind_nat(1), network.behind_nat(2)
    host = network.snake(home, f"host --headless --level {network.cramped_level()}", relay)
    agreed_rounds([network.snake(away, f"join {invitation_of(host)} --headless", relay), host], 1)


if "IS_ISOLATED" not in os.environ:
    # Even the devices' first moments, and the namespaces' names, are then the script's own.
    inner = 'mkdir -p /run/netns && mount -t tmpfs none /run/netns && IS_ISOLATED=1 exec "$@"'
    os.execvp("unshare", ["unshare", "--net", "--mount", "sh", "-c", inner, "sh", sys.executable, *sys.argv])

SNAKE, RELAY = map(os.path.abspath, sys.argv[1:3])
ROUNDS = int(sys.argv[3]) if sys.argv[3:] else 1
for test in [
    with_no_relay_only_the_players_hear_anything,
    a_window_sends_nothing_until_the_player_asks,
    a_game_on_the_same_network_is_listed,
    four_players_agree_at_150_ms_and_2_percent_loss,
    two_players_meet_from_behind_separate_nats,
]:
    print(test.__name__.replace("_", " "), flush=True)
    with Network() as network:
        test(network)
