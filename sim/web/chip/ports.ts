// Ports B, C and D as one word, with the pins numbered as in board/ports.h.
import { AVRIOPort, type CPU, PCINT0, PCINT1, PCINT2 } from "avr8js";
import { portBConfig, portCConfig, portDConfig } from "avr8js";

/** `high` has the outputs that are high and the inputs that are pulled up. */
export type PinListener = (high: number, outputs: number) => void;

/** avr8js takes a write to PCMSKn for one to PCICR, and does not notice those to PCICR. */
function mendPinChange(cpu: CPU): void {
  const interrupts = [PCINT0, PCINT1, PCINT2].map((group) => {
    cpu.writeHooks[group.PCMSK] = () => false;
    return {
      address: group.pinChangeInterrupt,
      flagRegister: group.PCIFR,
      flagMask: 1 << group.PCIE,
      enableRegister: group.PCICR,
      enableMask: 1 << group.PCIE,
    };
  });
  cpu.writeHooks[PCINT0.PCICR] = (value) => {
    for (const interrupt of interrupts) {
      cpu.updateInterruptEnable(interrupt, value);
    }
  };
}

/** A timer's output keeps its level while it is off its pin; avr8js starts it from the port's. */
function mendTimerOutputs(port: AVRIOPort, high: boolean[]): void {
  const CONNECT = 1,
    SET = 2,
    CLEAR = 3,
    TOGGLE = 4;
  const override: (pin: number, action: number) => void = port.timerOverridePin.bind(port);
  port.timerOverridePin = (pin: number, action: number) => {
    if (action > CONNECT) {
      high[pin] = action === TOGGLE ? !high[pin] : action === SET;
    }
    override(pin, action < CONNECT ? action : high[pin] ? SET : CLEAR);
  };
}

export class Ports {
  private readonly ports: AVRIOPort[];
  private readonly timerOutputs: boolean[][] = [];
  private high = 0;
  private outputs = 0;
  private sensed = 0;

  constructor(cpu: CPU, listener: PinListener) {
    this.ports = [portBConfig, portCConfig, portDConfig].map((config, index) => {
      const port = new AVRIOPort(cpu, config);
      this.timerOutputs[index] = Array<boolean>(8).fill(false);
      mendTimerOutputs(port, this.timerOutputs[index]);
      const shift = 8 * index;
      const others = ~(0xff << shift);
      port.addListener((value) => {
        this.high = (this.high & others) | (value << shift);
        this.outputs = (this.outputs & others) | (cpu.data[config.DDR] << shift);
        listener(this.high, this.outputs);
      });
      return port;
    });
    mendPinChange(cpu);
  }

  /** Tells the chip which of its inputs are high. */
  sense(high: number): void {
    let changed = high ^ this.sensed;
    this.sensed = high;
    for (let pin = 0; changed !== 0; pin++, changed >>= 1) {
      if (changed & 1) {
        this.ports[pin >> 3].setPin(pin & 7, ((high >> pin) & 1) === 1);
      }
    }
  }
}
