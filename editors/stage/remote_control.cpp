#include "editors/stage/remote_control.h"

namespace durative {

RemoteControl::RemoteControl(Playback& playback) : _playback(playback), _link(playback.lineup().character) {
    _poll.setInterval(8);
    _heartbeat.setInterval(200);
    connect(&_poll, &QTimer::timeout, this, &RemoteControl::takeOrders);
    connect(&_heartbeat, &QTimer::timeout, this, &RemoteControl::sendMoment);
    connect(&playback, &Playback::momentChanged, this, &RemoteControl::sendMoment);
    connect(&playback, &Playback::characterChanged, this, [this] { _link.setCharacter(_playback.lineup().character); });
}

void RemoteControl::set(Channel channel, const std::optional<Endpoint>& endpoint) {
    std::optional<Endpoint>& present = _endpoints[static_cast<std::size_t>(channel)];
    const auto announce = qScopeGuard([this] { emit channelsChanged(); });
    present.reset();
    if (channel == Channel::Orders) {
        _poll.stop();
        _link.stopListening();
        if (endpoint) {
            _link.listen(*endpoint);
            _poll.start();
        }
    } else if (!endpoint) {
        _link.stopSending(static_cast<Link::Stream>(static_cast<int>(channel) - 1));
    } else if (channel == Channel::Levels) {
        _link.sendLevelsTo(*endpoint);
    } else if (channel == Channel::Vmc) {
        _link.sendVmcTo(*endpoint, _names);
    } else {
        _link.sendLiveLinkTo(*endpoint);
    }
    present = endpoint;
    sendMoment();
}

void RemoteControl::open(const Endpoints& endpoints) {
    for (std::size_t i = 0; i < endpoints.size(); ++i)
        if (endpoints[i])
            set(static_cast<Channel>(i), endpoints[i]);
}

void RemoteControl::setFaceNames(FaceNames names) {
    _names = names;
    set(Channel::Vmc, std::optional(_endpoints[static_cast<std::size_t>(Channel::Vmc)]));
}

bool RemoteControl::isOn() const {
    return std::ranges::any_of(_endpoints, &std::optional<Endpoint>::has_value);
}

void RemoteControl::takeOrders() {
    const std::vector<Order> orders = _link.takeOrders();
    if (!orders.empty())
        emit ordersCame();
    for (const Order& order : orders)
        _playback.obey(order, slides(order) ? Playback::Hand::Stream : Playback::Hand::Press);
}

void RemoteControl::sendMoment() {
    const Moment& moment = _playback.moment();
    if (!_link.isSending())
        return _heartbeat.stop();
    _heartbeat.start();
    if (!moment.runSet || moment.runSet->character != _playback.lineup().character)
        return;
    // A press joins the run set a little after its time has passed, so the time alone does not tell what is new.
    const std::span<const Activation> recent =
        between(moment.runSet->trace().activations(), moment.time - microsPerSecond / 2, moment.time);
    std::vector<Activation> fresh;
    if (_playback.playhead().isPlaying())
        std::ranges::copy_if(recent, std::back_inserter(fresh), [this](const Activation& activation) {
            return std::ranges::count(_sent, activation) == 0;
        });
    _sent.assign(recent.begin(), recent.end());
    _link.send({moment.state(), fresh, moment.poses[moment.runSet->chosen]});
}

} // namespace durative
